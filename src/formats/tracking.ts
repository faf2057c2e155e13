export const TRACKING_LABEL = "doneness";

export const isGateText = (text: string): boolean => /^<!-- doneness:(tracking|notice) /m.test(text);
