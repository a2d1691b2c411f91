// Says why the app has not started. It is a plain script in old syntax, so that it runs where the app cannot.
(function () {
  var SLOW_AFTER_MS = 20000;

  function show(id) {
    var messages = document.querySelectorAll("#starting > *");
    for (var index = 0; index < messages.length; index++) messages[index].hidden = messages[index].id !== id;
  }

  function isShown(id) {
    var message = document.getElementById(id);
    return message !== null && !message.hidden;
  }

  // The last features that the app needs to have reached each browser: Safari 16.4, Chrome 111 and Firefox 121.
  function isRecent() {
    return (
      "OffscreenCanvas" in window &&
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      CSS.supports("selector(:has(a))")
    );
  }

  function fail(event) {
    if (!isShown("loading") && !isShown("slow")) return;
    if (!event.error && event.target.tagName !== "SCRIPT") return;
    var cause = event.error ? event.error.message : "a part of it could not be downloaded";
    if (event.error && event.error.name === "SecurityError") cause = "this browser is set to block site data";
    document.getElementById("cause").textContent = cause;
    show("failed");
  }

  if (!isRecent()) show("too-old");
  // A script that cannot be fetched raises an error that does not bubble.
  addEventListener("error", fail, true);
  setTimeout(function () {
    if (isShown("loading")) show("slow");
  }, SLOW_AFTER_MS);
})();
