/** WeChat's own browser saves no file: it hands a download to another browser, which has no cookie. */
export const inWeChat = /MicroMessenger/i.test(navigator.userAgent);
