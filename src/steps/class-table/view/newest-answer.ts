import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Keeps a slow answer up to date with a changing question. It asks one at a time, and skips those that went by. */
export class NewestAnswer<Question, Answer> implements ReactiveController {
  value?: Answer;
  private asked?: Question;
  private isBusy = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly question: () => Question,
    private readonly answer: (question: Question) => Promise<Answer>,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const question = this.question();
    if (this.isBusy || question === this.asked) return;
    [this.asked, this.isBusy] = [question, true];
    void this.answer(question).then((value) => {
      [this.value, this.isBusy] = [value, false];
      this.host.requestUpdate();
    });
  }
}
