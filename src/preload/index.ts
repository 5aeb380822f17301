import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge, type BridgeEvent } from '../contract/bridge';

const bridge: Bridge = {
  call: (request) => ipcRenderer.invoke(CHANNELS.call, request),
  cancel: (id) => ipcRenderer.send(CHANNELS.cancel, id),
  listen(listener) {
    // Electron's own event holds ipcRenderer, so it must not reach the page.
    const forward = (_: unknown, event: BridgeEvent): void => listener(event);
    ipcRenderer.on(CHANNELS.event, forward);
    return () => void ipcRenderer.off(CHANNELS.event, forward);
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('headword', bridge);
