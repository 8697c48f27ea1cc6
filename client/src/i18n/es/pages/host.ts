import type english from "../../en/pages/host";

export default {
  title: "Pistas está en marcha",
  scan: "Escanea esto con cada teléfono o escribe la dirección. Deben estar en la misma wifi que este equipo.",
  qr: (url) => `Código QR de ${url}`,
  reached: "Ya ha entrado un teléfono.",
  waiting: "Aún no ha entrado ningún teléfono",
  tryThis: "Si no se abre en los teléfonos",
  sameWifi: "Comprueba que usan la wifi de este equipo, y no datos móviles ni una VPN.",
  firewall: {
    windows:
      "En Seguridad de Windows, abre Firewall, luego «Permitir una aplicación a través del firewall», y marca Pistas.",
    mac: "En Ajustes del Sistema, abre Red, luego Firewall, y permite las conexiones entrantes de Pistas.",
    linux: "Abre el puerto de la dirección en el cortafuegos de este equipo.",
  },
  guestWifi:
    "Las redes de colegios y de invitados suelen aislar los aparatos. Usa la wifi de un teléfono o pulsa Compartir.",
  noNetwork: "Los teléfonos no pueden llegar a esta dirección. Conecta este equipo a una red wifi.",
  network: "La red de los teléfonos",
  virtual: "virtual",
  create: "Crear una mesa",
  far: "Amigos en otro lugar",
  shareWhy: "Compartir abre un enlace que funciona desde cualquier sitio. Lo que se envía por él pasa por Cloudflare.",
  share: "Compartir",
  unshare: "Dejar de compartir",
  opening: "Abriendo el enlace",
  shared: "Crea una mesa y envía su invitación. Con este enlace solo se puede entrar en tus mesas.",
  sharedBy: "Su tráfico pasa por Cloudflare. Un enlace nuevo puede tardar un minuto en funcionar.",
  copy: "Copiar el enlace",
  failed:
    "El enlace se ha caído y Pistas lo está reintentando. Tendrá otra dirección. Las partidas en esta wifi siguen.",
  missing:
    "Para compartir hace falta cloudflared, un programa gratuito de Cloudflare. Instálalo así y vuelve a abrir Pistas.",
  stop: "Detener Pistas",
  stopWhy: "Se desconecta todo el mundo. Las partidas se guardan y siguen cuando vuelvas a abrir Pistas.",
  stopped: "Pistas se ha detenido",
  startAgain: "Vuelve a abrirlo para seguir jugando. Puedes cerrar esta pestaña.",
  stale: "Esta página es para quien abre Pistas",
  staleWhy: "Vuelve a abrir Pistas en este equipo y saldrá una página nueva.",
} satisfies typeof english;
