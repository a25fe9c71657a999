import { mount } from 'svelte';
import App from './App.svelte';
import './style.css';
import './looks/looks.css';

mount(App, { target: document.body });
