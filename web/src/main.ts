import { mount } from 'svelte';
import App from './App.svelte';
import { guardTaps } from './app/taps';
import './style.css';
import './looks/looks.css';

guardTaps();
mount(App, { target: document.body });
