// Takes the splash's place if the page cannot start. This is a classic script in ES5, so that a
// browser which cannot read the modules can still read it.

(function () {
  var root = document.documentElement;
  var folder = /** @type {HTMLScriptElement} */ (
    document.querySelector("script[src$='cannot-start.js']")
  ).src.replace(/[^/]*$/, "");
  /** @type {Record<string, string[]>} */
  var messages = {};

  /** @param {string} message */
  function _(message) {
    return messages[message] ? messages[message][0] : message;
  }

  /**
   * Chrome 105, Safari 16 and Firefox 121 are the first with both, and have all else that the page
   * needs.
   */
  function isRecent() {
    return (
      Boolean(window.CSS) && CSS.supports("width", "1cqw") && CSS.supports("selector(:has(a))")
    );
  }

  function wantedLanguages() {
    /** @type {string[]} */
    var tags = [].slice.call(navigator.languages || [navigator.language]);
    var chosen = /** @type {HTMLElement} */ (document.getElementById("community")).textContent;
    tags.unshift(JSON.parse(chosen || "{}").language || "");
    try {
      tags = JSON.parse("[" + (localStorage.getItem("twentynine.language") || "") + "]").concat(
        tags
      );
    } catch (_blocked) {}
    return tags.map(function (tag) {
      return tag.split("-")[0].toLowerCase();
    });
  }

  /** @param {string} path @param {(answer: any) => void} then */
  function ask(path, then) {
    var request = new XMLHttpRequest();
    var isStatic = root.getAttribute("data-host") === "static";
    request.open("GET", folder + (isStatic ? "../api/" + path + ".json" : "../api/v1/" + path));
    request.onload = function () {
      if (request.status === 200) then(JSON.parse(request.responseText));
    };
    request.send();
  }

  /**
   * In English at once, and in the player's language when that has come.
   * @param {() => string} words @param {boolean} [canRetry]
   */
  function say(words, canRetry) {
    var main = document.getElementsByTagName("main")[0];
    function draw() {
      main.innerHTML = '<div class="message stack"><h1></h1></div>';
      main.getElementsByTagName("h1")[0].textContent = words();
      if (!canRetry) return;
      var again = main.children[0].appendChild(document.createElement("button"));
      again.className = "button";
      again.textContent = _("Try again");
      again.onclick = function () {
        location.reload();
      };
    }
    draw();
    ask("languages", function (answer) {
      var code = wantedLanguages().filter(function (wanted) {
        return answer.languages.some(function (/** @type {{code: string}} */ each) {
          return each.code === wanted;
        });
      })[0];
      ask("languages/" + (code || "en"), function (catalogue) {
        messages = catalogue.messages;
        root.lang = catalogue.code;
        draw();
      });
    });
  }

  function tooOld() {
    root.setAttribute("data-too-old", "");
    say(function () {
      return _("This browser is too old for the game. Update it, or try another.");
    });
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    if (!document.querySelector(".splash")) return;
    // A host may add scripts of its own, whose faults do not matter.
    if (event.error instanceof SyntaxError && event.filename.indexOf(folder) === 0) tooOld();
    if (/** @type {HTMLScriptElement} */ (event.target).src !== folder + "main.js") return;
    say(function () {
      return _("The server cannot be reached. Try again in a moment.");
    }, true);
  }

  if (isRecent()) addEventListener("error", onError, true);
  else tooOld();
})();
