// The page that turns a phone into a dongle.
import { Racket } from "../racket/racket";
import { certificateSteps, welcome } from "../racket/steps";
import "../racket/racket.css";

if (isSecureContext) {
  const racket = new Racket();
  const first = welcome(() => {
    first.replaceWith(racket.root);
    void racket.start();
  });
  document.body.append(first);
} else {
  void certificateSteps().then((steps) => document.body.append(steps));
}
