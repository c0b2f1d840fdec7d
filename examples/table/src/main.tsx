import '@mantine/core/styles.css';
import './page/page.css';
import './page/table.css';
import './page/log.css';
import './board/board.css';
import './page/screens.css';
import { createTheme, MantineProvider } from '@mantine/core';
import { createRoot } from 'react-dom/client';
import { App } from './page/App.js';
import { PageGuard } from './page/Breakdown.js';
import { guardGestures } from './page/gestures.js';

const SERIF = 'Georgia, "Iowan Old Style", "Liberation Serif", "Hiragino Mincho ProN", "Yu Mincho", serif';

const theme = createTheme({
  fontFamily: SERIF,
  headings: { fontFamily: SERIF },
  black: '#2a2118',
  white: '#fffbf0',
  primaryColor: 'navy',
  primaryShade: 7,
  defaultRadius: 'sm',
  colors: {
    navy: [
      '#e9eff5',
      '#d2deea',
      '#a9bfd5',
      '#7d9dbd',
      '#587fa5',
      '#3e668e',
      '#2d5277',
      '#214161',
      '#18324c',
      '#102336',
    ],
  },
});

const root = document.getElementById('root');
if (root) {
  guardGestures();
  createRoot(root).render(
    <PageGuard>
      <MantineProvider theme={theme} forceColorScheme="light">
        <App />
      </MantineProvider>
    </PageGuard>,
  );
}
