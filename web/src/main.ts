import { mount } from 'svelte';
import App from './App.svelte';
import { guardTaps } from './app/taps';
import './style.css';
import './looks/looks.css';

const notice = document.getElementById('too-old') as HTMLElement;

if (getComputedStyle(notice).display !== 'none' || !window.HTMLDialogElement) {
  notice.hidden = false;
} else {
  notice.remove();
  guardTaps();
  mount(App, { target: document.body });
}
