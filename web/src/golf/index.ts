import type { CreateView } from "../shell/view";

export const createView: CreateView = () => ({ reset() {}, feed() {}, resize() {}, draw() {} });
