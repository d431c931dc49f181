import { stored } from "../storage";

export const showNumbers = stored<boolean>("numbers", true);
export const soundOn = stored<boolean>("sound", true);
