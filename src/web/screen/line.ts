// How a tap changes the command.

import type { Offer } from "../messages.js";

function withSpace(line: string): string {
  return line === "" || /[ =]$/.test(line) ? line : line + " ";
}

/** `typed` is the start of the word, which the offer replaces. */
export function withOffer(line: string, typed: string, offer: Offer): string {
  const before = typed === "" ? withSpace(line) : line.slice(0, line.length - typed.length);
  const word = offer.word.includes(" ") && !/^["']/.test(offer.word) ? `"${offer.word}"` : offer.word;
  return before + withSpace(offer.lead) + withSpace(word);
}

/** A sign starts a word. */
export function withKey(line: string, letter: string): string {
  return (letter === "+" || letter === "-" ? withSpace(line) : line) + letter;
}

/** Takes off a word that was tapped, or one key of a number. */
export function withoutLast(line: string): string {
  return line.replace(/(\S+\s+|[^\s=]+=|\S)$/u, "");
}

/** The line whose next word is to be offered. A number from the keypad is whole, and no start of a word. */
export function toComplete(line: string, isTyped: boolean): string {
  return isTyped ? line : withSpace(line);
}
