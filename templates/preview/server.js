// The line to the server. It sends its state at each change, and does what it is asked.

const STOPPED = "The editor has stopped. Start sheetgen serve again, and this page will go on.";

export const state = {
  name: "", building: true, listedAfter: null, campaigns: [], documents: [], problems: [],
  offline: false,
};
// All that the server has said. Each line begins with the whole state, and goes on with its news.
const sent = {};
let events;
let listeningFor;

function addNews({changedDocuments = [], ...news}) {
  Object.assign(sent, news);
  const changed = new Map(changedDocuments.map(each => [each.output, each]));
  if (changed.size) sent.documents = sent.documents.map(each => changed.get(each.output) ?? each);
}

// The server makes the document `output` first, and of a book these `parts`. A hidden tab hangs
// up, since a browser allows only six lines to one address.
export function listen(output, parts, onChange) {
  const wanted = document.hidden ? null : `${new URLSearchParams({open: output, parts})}`;
  if (wanted === listeningFor) return;
  listeningFor = wanted;
  events?.close();
  if (wanted === null) return;
  events = new EventSource(`/events?${wanted}`);
  events.onmessage = ({data}) => {
    addNews(JSON.parse(data));
    // After a restart, what is on screen stays until the files have been read again. So does the
    // old token, since no file can be saved before then.
    const {building, problems} = sent;
    Object.assign(state, sent.listedAfter === null ? {building, problems} : sent);
    state.offline = false;
    onChange();
  };
  events.onerror = () => {
    state.offline = true;
    onChange();
  };
}

// Resolves to the response, or throws an Error whose message is for the user.
export async function post(action, request, signal) {
  const options = {method: "POST", headers: {"X-Token": state.token}, signal};
  const response = await fetch(`/do/${action}`, {...options, body: JSON.stringify(request)})
    .catch(() => { throw new Error(STOPPED); });
  if (response.ok) return response;
  const {error} = await response.json().catch(() => ({error: STOPPED}));
  throw Object.assign(new Error(error), {isConflict: response.status === 409});
}

export const ask = async (action, request = {}) => (await post(action, request)).json();

const LARGEST_FILE = 50_000_000;

// A file as a request carries it.
export function packed(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is past the limit of 50 MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve({name: file.name, content: reader.result.split(",")[1] ?? ""});
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
