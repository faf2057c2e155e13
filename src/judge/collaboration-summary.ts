import type { Scene } from "./scene.js";

export interface CollaborationSummary {
  mode: string;
}

export const collaborationSummaryOf: (scene: Scene) => CollaborationSummary | undefined = () => undefined;
