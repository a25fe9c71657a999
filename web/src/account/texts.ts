import type { NewDevice } from '../protocol/types';
import { common } from '../texts/common';
import { byId, pick, texts } from '../texts/define';

export const words = texts({
  confirm: ['确认新手机', 'Confirm a new phone'],
  leftBehind: [
    (name: string) =>
      `现在登录的是“${name}”。换号后，这个账号的战绩不会跟过去；没存它的找回码，就换不回来了。`,
    (name: string) =>
      `You are “${name}” here at present. That account’s matches do not come along, and only its recovery code brings it back.`,
  ],
});

const labelWord = byId({
  WeChat: ['微信', 'WeChat'],
  iPhone: ['苹果手机', 'iPhone'],
  Android: ['安卓手机', 'Android'],
  HarmonyOS: ['鸿蒙手机', 'HarmonyOS'],
  Windows: ['Windows 电脑', 'Windows'],
  Mac: ['苹果电脑', 'Mac'],
  Huawei: ['华为浏览器', 'Huawei Browser'],
  Xiaomi: ['小米浏览器', 'Mi Browser'],
  Chrome: ['Chrome 浏览器', 'Chrome'],
  Safari: ['Safari 浏览器', 'Safari'],
});

export const deviceName = (label: string) =>
  label.split(' ').map(labelWord).join(' · ') || pick(['未知设备', 'Unknown device']);

export function howItCame({ way, helper }: NewDevice): string {
  const owner = helper || common.departed;
  return texts({
    device: ['是在你登录着的手机上确认的。', 'It was confirmed on one of your devices.'],
    owner: [`是圈主“${owner}”帮忙确认的。`, `${owner}, your circle’s owner, confirmed it.`],
    link: ['用的是你“到浏览器里玩”的链接。', 'It used your “Continue in the browser” link.'],
    operator: ['用的是管理员发的登录链接。', 'It used a link from whoever runs the server.'],
  })[way];
}
