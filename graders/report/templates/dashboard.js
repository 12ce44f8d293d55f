// Only a page of rows is in the document at a time, so that a large class stays quick.
const PAGE = 200;
const byId = (id) => document.getElementById(id);
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const students = JSON.parse(byId("data").textContent);
const headings = [...document.querySelectorAll("#students th")];
const collator = new Intl.Collator(undefined, { numeric: true });
let group = null;

for (const student of students) {
  const words = student.cells.filter((cell) => typeof cell === "string");
  student.text = plain([student.folder, ...words].join(" "));
}

function row(student) {
  const tr = document.createElement("tr");
  student.cells.forEach((value, column) => {
    const td = tr.insertCell();
    td.className = headings[column].className;
    const holder = column ? td : td.appendChild(document.createElement("a"));
    holder.textContent = value ?? "";
    if (!column) holder.href = `students/${encodeURIComponent(student.folder)}/report.html`;
  });
  return tr;
}

function draw(limit = PAGE) {
  const words = plain(byId("search").value).split(/\s+/);
  const found = students.filter(
    (student) =>
      (group === null || student.groups.includes(group)) &&
      words.every((word) => student.text.includes(word)),
  );
  byId("students").tBodies[0].replaceChildren(...found.slice(0, limit).map(row));
  byId("shown").textContent = `${found.length} of ${students.length}`;
  byId("everyone").hidden = group === null;
  byId("more").hidden = found.length <= limit;
  byId("more").onclick = () => draw(limit + PAGE);
}

headings.forEach((heading, column) => {
  heading.onclick = () => {
    const direction = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = direction > 0 ? "ascending" : "descending";
    const compare = heading.className ? (a, b) => (a ?? -1) - (b ?? -1) : collator.compare;
    students.sort((a, b) => direction * compare(a.cells[column], b.cells[column]));
    draw();
  };
});

function showGroup(chosen) {
  group = chosen;
  draw();
  byId("search").scrollIntoView();
}

for (const button of document.querySelectorAll("[data-group]")) {
  button.onclick = () => showGroup(Number(button.dataset.group));
}
byId("everyone").onclick = () => showGroup(null);
byId("search").oninput = () => draw();
draw();
