import '@vitejs/plugin-react/preamble'
import './admin.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { createRoot } from 'react-dom/client'
import { BrowserRouter } from 'react-router'
import { Gate } from './shell/gate.tsx'
import { queryClient } from './shell/query-client.ts'

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <QueryClientProvider client={queryClient}>
    {/* Without transitions, a field whose value lives in the URL keeps up with typing. */}
    <BrowserRouter useTransitions={false}>
      <Gate />
    </BrowserRouter>
  </QueryClientProvider>,
)
