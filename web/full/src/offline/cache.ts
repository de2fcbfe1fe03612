/** Holds the page and its downloads. A release that keeps other things takes the next number. */
export const CACHE_NAME = 'thinice-v1';
