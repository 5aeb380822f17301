import './bridge/without-eval';
import './styles/tokens.css';
import './styles/base.css';
import './styles/components.css';
import { createRoot } from 'react-dom/client';
import { NoticesProvider } from './components/Notices';
import { Safekeeping } from './features/safekeeping/Safekeeping';
import { App } from './features/shell/App';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');
createRoot(root).render(
  <NoticesProvider>
    <Safekeeping />
    <App />
  </NoticesProvider>,
);
