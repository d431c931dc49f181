import { api, call, type Schemas, useLoad } from "../../api";

export type Class = Schemas["ClassView"];
export type Pupil = Schemas["PupilView"];
export type SignInCard = Schemas["SignInCard"];

export const LONGEST_NAME = 40;
export const CLASSES = "/teach/classes";
export const classAddress = (id: number) => `${CLASSES}/${id}`;
export const pupilAddress = (classId: number, id: number) => `${classAddress(classId)}/${id}`;

/** A request's path: the class, and whatever within it is named too. */
export const within = <More extends object>(class_id: number, more = {} as More) => ({
  params: { path: { class_id, ...more } },
});

export const useClass = (id: number) =>
  useLoad((signal) => call(api.GET("/api/v1/classes/{class_id}", { ...within(id), signal })), [id]);
