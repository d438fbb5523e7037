// Narrows a long list of options to those that have every word typed above it.

const withoutAccents = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrowOffers(search) {
  const words = withoutAccents(search.value).split(/\s+/);
  for (const offer of search.parentElement.querySelectorAll(".offers button")) {
    const text = withoutAccents(offer.textContent);
    offer.hidden = !words.every(word => text.includes(word));
  }
}
