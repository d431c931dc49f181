import "./lessonErrors";
import "./rulesErrors";
import "./serverErrors";

export { common } from "./common";
export { defineTexts, localized, type Texts } from "./define";
export { defineErrors, errorText } from "./errors";
export { countEn, countRu, formatDate, formatNumber, fromNow } from "./format";
export { currentLang, type Lang, setLang } from "./lang";
export { type Fault, faultText } from "./rulesErrors";
