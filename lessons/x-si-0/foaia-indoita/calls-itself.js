const own = Straturi;
let calls = 0;
try {
  Straturi = (...values) => {
    calls++;
    return own(...values);
  };
  own(6);
} catch {
  // A constant cannot be replaced, so its text is read instead.
  if (/Straturi\s*\(/.test(String(own))) calls++;
}
if (calls === 0) check.fail('noCall');
