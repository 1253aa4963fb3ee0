import './arena/network/server.js';
