import "./tokens.css";
import "./base.css";

export { useLatest } from "../state/latest";
export { useStored } from "../state/stored";
export { BoardLayout, PanelSection } from "./BoardLayout";
export { Button, Icon, IconButton, type IconType } from "./Button";
export { classes, type Tone, toneClass } from "./classes";
export { Field, type Option, Segmented, Select, Switch, Tabs } from "./controls";
export { confirm, Dialog } from "./Dialog";
export { GRADE_LOOKS, type Grade } from "./grades";
export { isHotkey, useHotkeys } from "./hotkeys";
export { LineChart } from "./LineChart";
export { Menu, MenuItem } from "./Menu";
export { type ListedMove, MoveList, revealInPanel, StepButtons } from "./MoveList";
export { Empty, ErrorState, Loaded, Loading } from "./states";
export { Badge, Callout, Card, LinkCard, Page, Progress } from "./surfaces";
export { copyText, toast, toastError } from "./toast";
export { usePreferredVariant, VariantSelect } from "./variant";
