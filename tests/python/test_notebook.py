"""The notebook runs in a Jupyter kernel. Its cells assert the paper's numbers."""
import os
import unittest
from unittest import mock

import nbclient
import nbformat
from traitlets.config import Config

from harness import BUILD, Case, ROOT


class Notebook(Case):
    def run_cells(self, notebook):
        """Returns what each output shows, by its type."""
        scratch = str(self.dir)
        config = Config(KernelManager={"transport": "ipc", "ip": f"{scratch}/kernel"})
        client = nbclient.NotebookClient(notebook, timeout=600, config=config,
                                         resources={"metadata": {"path": scratch}})
        with mock.patch.dict(os.environ, PYTHONPATH=str(BUILD.resolve() / "python"), IPYTHONDIR=scratch,
                             JUPYTER_RUNTIME_DIR=scratch, PYDEVD_DISABLE_FILE_VALIDATION="1"):
            client.execute()
        return [output.get("data") or {output.name: output.text}
                for cell in notebook.cells for output in cell.get("outputs", [])]

    def test_the_paper(self):
        outputs = self.run_cells(nbformat.read(ROOT / "examples/node-kayles.ipynb", as_version=4))
        html = "".join(output.get("text/html", "") for output in outputs)
        for shown in "<table>", "data:image/png", "13 of 13 rows verified", "s VERIFIED search", "period 62":
            self.assertIn(shown, html)
        self.assertEqual(sum("image/png" in output for output in outputs), 1)
        self.assertNotIn("Warning", "".join(output.get("stderr", "") for output in outputs))

    def test_long_work_shows_its_progress(self):
        cell = nbformat.v4.new_code_cell('import nimcert\nfound = nimcert.search("cram:9x11", time=2)')
        outputs = self.run_cells(nbformat.v4.new_notebook(cells=[cell]))
        self.assertRegex("".join(output["stderr"] for output in outputs), r"nodes.* \(\d+ s\)")


if __name__ == "__main__":
    unittest.main()
