import { countEn, countRu, defineErrors, defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    title: "Account",
    tabs: { signIn: "I have an account", signUp: "I am new here" },
    signIn: "Sign in",
    signUp: "Create the account",
    signOut: "Sign out",
    aboutSignIn:
      "You are playing as a guest. What you did as a guest is set aside when you sign in, and comes back when you sign out. Your running games with friends go with you.",
    aboutSignUp:
      "Add a name and a password to keep your games and progress, and to have them on any device. All that you did as a guest stays yours.",
    aboutMember: "Sign in with this name on any device to have your games and progress there.",
    forgotten:
      "Forgot the password? If your coach made the account, ask them. Otherwise whoever runs this site can reset it.",
    name: "Name",
    nameHint: "Those you play with will see it.",
    password: "Password",
    passwordHint: (n: number) => `At least ${countEn(n, "character")}.`,
    showPassword: "Show the password",
    hidePassword: "Hide the password",
    changePassword: "Change the password",
    oldPassword: "Present password",
    newPassword: "New password",
    created: "The account is created.",
    signedIn: "You are signed in.",
    signedOut: "You are signed out",
    aboutSignedOut:
      "The password may have been changed, or the account deleted. Sign in to go on from where you were.",
    guestEnded:
      "This browser has lost its guest: its data or its cookies were deleted. Sign in, or go on as a new guest.",
    asGuest: "Go on as a guest",
    passwordChanged: "The password is changed. Other devices are signed out.",
    data: "Your data",
    aboutData: "You can delete your games, reviews and progress from this site.",
    delete: "Delete all",
    deleteQuestion: "Delete all that is yours?",
    aboutDeleting:
      "Your games, progress and name are deleted, and cannot be brought back. Running games with friends are resigned. Classes that you coach are deleted too.",
    deleteForGood: "Delete for good",
    deleted: "Everything is deleted.",
    noAccounts: "On your own computer Damka needs no account",
    needsServer: "Accounts need a Damka server. Here everything stays on your device",
    toProfiles: "Profiles",
  },
  ru: {
    title: "Аккаунт",
    tabs: { signIn: "Вход", signUp: "Регистрация" },
    signIn: "Войти",
    signUp: "Создать аккаунт",
    signOut: "Выйти",
    aboutSignIn:
      "Сейчас вы играете как гость. После входа гостевые партии скроются, а после выхода вернутся. Неоконченные партии с друзьями перейдут в аккаунт.",
    aboutSignUp:
      "Придумайте имя и пароль, чтобы партии и успехи сохранились и были доступны на любом устройстве. Всё, что вы сделали как гость, останется с вами.",
    aboutMember: "Войдите под этим именем на любом устройстве — ваши партии и успехи будут там.",
    forgotten:
      "Забыли пароль? Если аккаунт создал тренер, обратитесь к нему. Иначе пароль может сбросить администратор сайта.",
    name: "Имя",
    nameHint: "Его увидят ваши соперники.",
    password: "Пароль",
    passwordHint: (n) => `Минимум ${countRu(n, "символ", "символа", "символов")}.`,
    showPassword: "Показать пароль",
    hidePassword: "Скрыть пароль",
    changePassword: "Сменить пароль",
    oldPassword: "Текущий пароль",
    newPassword: "Новый пароль",
    created: "Аккаунт создан.",
    signedIn: "Вы вошли.",
    signedOut: "Нужно войти заново",
    aboutSignedOut:
      "Возможно, пароль изменили или аккаунт удалили. Войдите, и вы вернётесь туда, где остановились.",
    guestEnded:
      "Браузер больше не помнит гостя: удалены его данные или cookie. Войдите или продолжите как новый гость.",
    asGuest: "Продолжить как гость",
    passwordChanged: "Пароль изменён. На других устройствах нужно войти заново.",
    data: "Ваши данные",
    aboutData: "Свои партии, разборы и успехи можно удалить с этого сайта.",
    delete: "Удалить всё",
    deleteQuestion: "Удалить все ваши данные?",
    aboutDeleting:
      "Партии, успехи и имя будут удалены, и вернуть их будет нельзя. В неоконченных партиях с друзьями вам засчитают поражение. Группы, которые вы ведёте, тоже будут удалены.",
    deleteForGood: "Удалить навсегда",
    deleted: "Все данные удалены.",
    noAccounts: "На своём компьютере аккаунт не нужен",
    needsServer: "Для аккаунтов нужен сервер Damka. Здесь всё хранится на вашем устройстве",
    toProfiles: "Профили",
  },
});

defineErrors({
  en: {
    wrong_name_or_password: "The name or the password is wrong.",
    wrong_password: "The password is wrong.",
    has_account: "You have an account already.",
    no_account: "A guest has no password.",
  },
  ru: {
    wrong_name_or_password: "Неверное имя или пароль.",
    wrong_password: "Неверный пароль.",
    has_account: "У вас уже есть аккаунт.",
    no_account: "У гостя нет пароля.",
  },
});
