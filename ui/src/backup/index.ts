/** A profile's backup, for the screens of profiles and of the account. */
export { BackupCard } from "./BackupCard";
