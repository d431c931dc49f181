import { defineTexts } from "../../i18n";

export const friendTexts = defineTexts({
  en: {
    sendLink: "Send this link. The first to open it plays you, and later ones watch.",
    localLink:
      "This address works on this computer only. For other devices, open Damka by its network address.",
    link: "Link to the game",
    copyLink: "Copy the link",
    share: "Share",
    cancel: "Cancel the invitation",
    cancelQuestion: "Cancel this invitation?",
    aboutCancelling: "Its link will stop working.",
    cancelled: "The invitation is cancelled.",
    left: "Your opponent has deleted their account, so there is no rematch.",
    clockOf: { white: "White's clock", black: "Black's clock" },
    received: {
      draw: "Your opponent offers a draw.",
      takeback: "Your opponent asks to take a move back.",
      rematch: "Your opponent offers a rematch.",
    },
    sent: {
      draw: "You have offered a draw.",
      takeback: "You have asked to take your move back.",
      rematch: "You have offered a rematch.",
    },
    declined: {
      draw: "The draw was declined.",
      takeback: "Your opponent lets the move stand.",
      rematch: "The rematch was declined.",
    },
    accept: "Accept",
    decline: "Decline",
    withdraw: "Withdraw",
  },
  ru: {
    sendLink: "Отправьте эту ссылку. Кто откроет её первым, тот играет, остальные смотрят.",
    localLink:
      "Этот адрес работает только на вашем компьютере. Для других устройств откройте Damka по сетевому адресу.",
    link: "Ссылка на партию",
    copyLink: "Скопировать ссылку",
    share: "Поделиться",
    cancel: "Отозвать приглашение",
    cancelQuestion: "Отозвать приглашение?",
    aboutCancelling: "Ссылка перестанет работать.",
    cancelled: "Приглашение отозвано.",
    left: "Соперник удалил свой аккаунт, поэтому реванша не будет.",
    clockOf: { white: "Часы белых", black: "Часы чёрных" },
    received: {
      draw: "Соперник предлагает ничью.",
      takeback: "Соперник просит вернуть ход.",
      rematch: "Соперник предлагает реванш.",
    },
    sent: {
      draw: "Вы предложили ничью.",
      takeback: "Вы попросили вернуть ход.",
      rematch: "Вы предложили реванш.",
    },
    declined: {
      draw: "Соперник отказался от ничьей.",
      takeback: "Соперник не согласился вернуть ход.",
      rematch: "Соперник отказался от реванша.",
    },
    accept: "Принять",
    decline: "Отклонить",
    withdraw: "Отозвать",
  },
});
