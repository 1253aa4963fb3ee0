/** Shows or hides the page's link to the other examples, which lies over the top left corner of a game that fills the page. */
export function showLinkBack(isShown: boolean): void {
  document.getElementById('back')?.toggleAttribute('hidden', !isShown);
}
