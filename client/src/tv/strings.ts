import { strings } from "../i18n/strings";

export const t = strings({
  en: {
    join: "Join on your phone",
    orGoTo: "Scan, or enter the code at",
    allIn: "Everyone is in",
    locked: "The table is locked",
    host: "host",
    away: "is away",
    toContinue: (names: string) => `Waiting for ${names} to continue`,
    findYourTable: "Your phone shows your table",
    sounds: "Sounds",
    voice: "Read clues aloud",
    fullScreen: "Full screen",
  },
  es: {
    join: "Únete con tu teléfono",
    orGoTo: "Escanea, o pon el código en",
    allIn: "Ya estamos todos",
    locked: "La mesa está cerrada",
    host: "anfitrión",
    away: "está ausente",
    toContinue: (names) => `Esperando a ${names} para continuar`,
    findYourTable: "Tu teléfono te lleva a tu mesa",
    sounds: "Sonidos",
    voice: "Leer las pistas",
    fullScreen: "Pantalla completa",
  },
});
