import "./tokens.css";
import "./base.css";

export { BoardLayout, PanelSection } from "./BoardLayout";
export { Button, Icon, IconButton, type IconType } from "./Button";
export { classes, type Tone, toneClass } from "./classes";
export { copyText } from "./clipboard";
export { Field, type Option, Segmented, Select, Switch, Tabs } from "./controls";
export { Confirmations, confirm, Dialog } from "./Dialog";
export { Form } from "./Form";
export { HomeNetwork } from "./HomeNetwork";
export { isHotkey, useHotkeys } from "./hotkeys";
export { LineChart } from "./LineChart";
export { Menu, MenuItem } from "./Menu";
export { type ListedMove, MoveList, revealInPanel, StepButtons } from "./MoveList";
export { Sentence } from "./Sentence";
export { Empty, ErrorState, Loaded, Loading } from "./states";
export { Badge, Callout, Card, LinkCard, Page, Progress } from "./surfaces";
export { Toasts, toast, toastError } from "./toast";
export { useFileDrop } from "./useFileDrop";
export { useLatest } from "./useLatest";
export { useTimeout } from "./useTimeout";
export { useWindowEvent } from "./useWindowEvent";
export {
  askedVariant,
  hasChosenVariant,
  preferredVariant,
  preferVariant,
  VariantSelect,
} from "./variant";
