// biome-ignore-all lint: any browser at all must be able to run this
// Runs before the client. A browser under the floor gets a message, and one near it gets the polyfills.
(function () {
  function reachesTheFloor() {
    try {
      return new RegExp("\\p{L}", "u") && [].flat && window.BigInt && window.ResizeObserver;
    } catch (error) {
      return false;
    }
  }

  if (!reachesTheFloor()) {
    document.body.removeChild(document.getElementById("app"));
    document.getElementById("too-old").removeAttribute("hidden");
  } else if (!([].toSorted && [].findLast && [].at && CSS.supports("selector(:has(a))") && window.HTMLDialogElement)) {
    // Only a script that is written into the page is sure to run before the client's modules.
    document.write('<script src="POLYFILLS"></script>');
  }
})();
