// The page that a stranger gets. It imports nothing: shared chunks need the join token.

interface Knock {
  code?: string;
  state?: "waiting" | "admitted" | "denied";
  error?: string;
}

const POLL_MS = 1000;

const part = (id: string) => document.getElementById(id) as HTMLElement;

/** With a code, the page is waiting; without one it offers to ask. */
function show(status: string, code = ""): void {
  part("status").textContent = status;
  part("code").textContent = code;
  part("ask").hidden = part("hint").hidden = code !== "";
}

async function knock(method: "GET" | "POST"): Promise<void> {
  let answer: Knock;
  try {
    answer = await (await fetch("/knock", { method })).json();
  } catch {
    show("The game does not answer. Are you on its WiFi?");
    return;
  }
  if (answer.state === "admitted") {
    location.reload();
  } else if (answer.state === "waiting") {
    show("Ask a player to let this number in, on their screen or with their button.", answer.code);
    setTimeout(() => knock("GET"), POLL_MS);
  } else {
    show(answer.error ?? "You were not let in this time.");
  }
}

part("ask").addEventListener("click", () => {
  part("ask").hidden = true;
  knock("POST");
});

export {};
