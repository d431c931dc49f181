import { stored } from "../state/stored";

export const showNumbers = stored<boolean>("numbers", true);
export const soundOn = stored<boolean>("sound", true);
