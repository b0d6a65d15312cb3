// Shows the page's notice in a browser below the floor. ES5 and never bundled, for those that cannot read the rest.
(function () {
  var notice = document.getElementById('old-browser');
  var floor = JSON.parse(notice.getAttribute('data-floor'));

  // Edge and Opera name their Chrome too. Every browser on an iPhone is that system's Safari.
  var VERSIONS = {
    chrome: /Chrome\/(\d+)/,
    firefox: /Firefox\/(\d+)/,
    safari: /(?:Version\/|CPU (?:iPhone )?OS )(\d+)[._](\d+)/,
  };

  function isBelow(version, least) {
    if (Number(version[0]) !== Number(least[0])) return Number(version[0]) < Number(least[0]);
    return Number(version[1]) < Number(least[1]);
  }

  function namesOldVersion() {
    for (var browser in VERSIONS) {
      var found = VERSIONS[browser].exec(navigator.userAgent);
      if (found) return isBelow(found.slice(1), floor[browser].split('.'));
    }
    return false;
  }

  // For a browser that goes by another name. All of the floor have these.
  var hasBasics = window.customElements && window.structuredClone && window.HTMLDialogElement;
  if (hasBasics && !namesOldVersion()) return;

  notice.style.display = 'block';
  notice.getElementsByTagName('button')[0].onclick = function () {
    notice.style.display = 'none';
  };
})();
