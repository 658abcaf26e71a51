/** Why a git command's work is thrown away. The message follows "It would". */
export class Refusal extends Error {}

/** This machine cannot give git a private view. Git then runs as any program does, and cannot write its folder. */
export class NoOverlay extends Error {
  constructor(cause: string) {
    super(
      `git can write only through an overlay, which cannot be mounted here (${cause}). The user can run skillbelt doctor`,
    );
  }
}
