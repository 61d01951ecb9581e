// The JupyterLab plugin that `gaolkit notebook` loads. It changes only how chapters behave.
// JupyterLab's own types would need a bundler, so its objects are `any`.
{
  const RUNS = /^notebook:(run-(cell|all)|restart-.*run)/;
  const RUN_ALL = "notebook:run-all-cells";
  const MOST_KERNELS = 3;

  /**
   * @typedef {object} Chapter
   * @property {any} opening its first code cell
   * @property {Promise<unknown>} starting the last thing that was asked of its session
   * @property {boolean} isWorkedIn whether the reader has edited it, or run a cell by itself
   */

  /** @type {WeakMap<object, Chapter>} by context */
  const chapters = new WeakMap();
  /** @type {Set<any>} the panels of the chapters that have been run, oldest first */
  const running = new Set();

  /** @param {any} context a notebook's, once it has been read */
  const adopt = (context) => {
    const { model, sessionContext: session } = context;
    const opening = [...model.cells].find((cell) => cell.id === "opening" && cell.trusted);
    if (chapters.has(context) || !opening?.sharedModel.source.includes("gaolkit")) return;

    // Open it as if "No Kernel" had been picked. With `shouldStart: false`, no widget would draw.
    const starting = new Promise((resolve) => {
      const { initialize, startKernel } = session;
      session.initialize = async () => {
        session.startKernel = async () => true;
        await initialize.call(session);
        session.startKernel = startKernel;
        resolve(null);
        return false;
      };
    });
    const chapter = { opening, starting, isWorkedIn: false };
    chapters.set(context, chapter);

    // To run a chapter is not to edit it: what the reader does in its panels is saved elsewhere.
    const written = () =>
      JSON.stringify([...model.cells].map((cell) => [cell.type, cell.sharedModel.source]));
    const opened = written();
    let isEdited = false;
    model.stateChanged.connect(() => {
      isEdited ||= written() !== opened;
      if (isEdited) chapter.isWorkedIn = true;
      else if (model.dirty) model.dirty = false;
    });
  };

  /**
   * JupyterLab blanks each cell that it is asked to run while the kernel is still starting.
   * @type {(panel: any, chapter: Chapter) => Promise<void>}
   */
  const started = async (panel, chapter) => {
    const session = panel.sessionContext;
    chapter.starting = chapter.starting.then(
      () => session.session?.kernel ?? session.startKernel(),
    );
    await chapter.starting;
    session.kernelPreference = { ...session.kernelPreference, shutdownOnDispose: true };
    running.delete(panel);
    running.add(panel);
    const live = [...running].filter((each) => each.sessionContext.session?.kernel);
    for (const old of live.slice(0, -MOST_KERNELS).filter(isSpare)) old.sessionContext.shutdown();
  };

  /** Whether nothing would be lost with its kernel. The workshop plays on while that is idle. */
  const isSpare = (/** @type {any} */ panel) =>
    !panel.isVisible &&
    panel.sessionContext.session.kernel.status === "idle" &&
    !chapters.get(panel.context)?.isWorkedIn &&
    !panel.node.querySelector(".jupyter-button, [data-auto]");

  /** @type {(panel: any, code: string) => Promise<unknown>} */
  const quietly = (panel, code) =>
    panel.sessionContext.session?.kernel?.requestExecute({ code, silent: true }).done;

  /** @param {any} app */
  const activate = ({ commands, docRegistry, shell }) => {
    docRegistry.addWidgetExtension("Notebook", {
      /** @type {(panel: unknown, context: any) => void} */
      createNew: (_, context) => void context.ready.then(() => adopt(context)),
    });

    const execute = commands.execute.bind(commands);
    /** @type {(id: string, args?: any) => Promise<unknown>} */
    commands.execute = async (id, args = {}) => {
      if (id === "rendermime:handle-local-link" && args.id?.startsWith("#gaol/"))
        return openLink(args.path, args.id);
      const panel = shell.currentWidget;
      const chapter = RUNS.test(id) && chapters.get(panel?.context);
      if (!chapter) return execute(id, args);
      await started(panel, chapter);
      if (id !== RUN_ALL) {
        chapter.isWorkedIn = true;
        quietly(panel, chapter.opening.sharedModel.source); // which brings the reader's saves
      }
      return execute(id, { ...args, semanticWidget: panel.id });
    };

    /** @type {(path: string, link: string) => Promise<void>} */
    const openLink = async (path, link) => {
      const panel = await execute("docmanager:open", { path });
      await panel.revealed;
      const chapter = chapters.get(panel.context);
      if (!chapter) return;
      await started(panel, chapter);
      await execute(RUN_ALL, { semanticWidget: panel.id });
      const call = `open_link(${JSON.stringify(link)})`;
      await quietly(panel, `from gaolkit.notebook.chapters import open_link; ${call}`);
    };
  };

  // What JupyterLab's builder would write round a plugin.
  const plugin = { id: "gaolkit-chapters:plugin", autoStart: true, activate };
  const page = /** @type {any} */ (window);
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB["gaolkit-chapters"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
}
