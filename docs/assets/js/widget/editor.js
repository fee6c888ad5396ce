// CodeMirror in place of a text area. Tab leaves it, as it leaves any other control.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** Returns an object whose `value` is the code, like the text area's. */
export function edit(area, run, changed) {
  const shortcut = { key: "Mod-Enter", run: () => (run(), true) };
  const view = new EditorView({
    doc: area.value,
    extensions: [
      history(),
      pythonLanguage,
      indentOnInput(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([shortcut, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged }) => docChanged && changed()),
      EditorView.contentAttributes.of({ "aria-label": area.ariaLabel }),
    ],
  });
  const focused = document.activeElement === area;
  area.replaceWith(view.dom);
  if (focused) view.focus();
  return {
    get value() {
      return view.state.doc.toString();
    },
    set value(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
  };
}
