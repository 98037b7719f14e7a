import type { CreateView } from "../shell/view";
import "./hud.css";

export const createView: CreateView = () => ({ reset() {}, feed() {}, resize() {}, draw() {} });
