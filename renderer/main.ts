import './secret';
import './app/language';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './app/App.vue';
import { router } from './app/router';
import { keepFocus } from './focus';
import './styles/theme.css';
import './styles/base.css';

keepFocus();
createApp(App).use(createPinia()).use(router).mount('#app');
