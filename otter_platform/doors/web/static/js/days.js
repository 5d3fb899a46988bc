// Days as people type them, as ISO dates. A day has no time zone, so all sums are in UTC.

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const MONTHS = "january february march april may june july august september october november december".split(" ");

/** The day that the whole text names, counted from `today`, or null. */
export function dayFrom(typed, today) {
  const text = typed.trim().toLowerCase().replace(/,? +/g, " ");
  const weekday = (new Date(today).getUTCDay() + 6) % 7;
  if (text === "today") return today;
  if (text === "tomorrow") return later(today, 1);
  if (text === "next week") return later(today, 7 - weekday);

  const [, count, unit] = text.match(/^in (\d{1,3}) (day|week)s?$/) ?? [];
  if (count) return later(today, count * (unit === "week" ? 7 : 1));

  const [, next, name = ""] = text.match(/^(next )?([a-z]+)$/) ?? [];
  const wanted = WEEKDAYS.findIndex((each) => [each, each.slice(0, 3)].includes(name.replace(/^(tue|thu)(s|rs?)$/, "$1")));
  if (wanted >= 0) return later(today, next ? 7 - weekday + wanted : ((wanted - weekday + 6) % 7) + 1);

  return /^\d{4}-\d\d-\d\d$/.test(text) ? existing(text) : calendarDay(text, today);
}

/** Such as "Fri 12 Mar", with the year if it is another. */
export function spelt(day, today) {
  const date = new Date(day);
  const names = [WEEKDAYS[(date.getUTCDay() + 6) % 7], MONTHS[date.getUTCMonth()]];
  const [weekday, month] = names.map((name) => name[0].toUpperCase() + name.slice(1, 3));
  return `${weekday} ${date.getUTCDate()} ${month}${day.slice(0, 4) === today.slice(0, 4) ? "" : ` ${day.slice(0, 4)}`}`;
}

/** As a card's face has it: "Tomorrow", or "12 Mar". */
export function shortDay(day, today) {
  const near = ["Yesterday", "Today", "Tomorrow"].find((_, at) => later(today, at - 1) === day);
  return near ?? spelt(day, today).replace(/^\w+ /, "");
}

// "12 mar" or "march 12th", with a year or else the next time it comes.
function calendarDay(text, today) {
  const dayFirst = text.replace(/^([a-z]+) (\w+)/, "$2 $1");
  const [, day, name, year] = dayFirst.match(/^(\d\d?)(?:st|nd|rd|th)? ([a-z]+)(?: (\d{4}))?$/) ?? [];
  const month = MONTHS.findIndex((each) => [each, each.slice(0, 3)].includes(name === "sept" ? "sep" : name)) + 1;
  if (!month) return null;
  const inYear = (number) => existing(`${number}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`);
  if (year) return inYear(year);
  return [0, 1, 2, 3, 4].map((years) => inYear(Number(today.slice(0, 4)) + years)).find((each) => each >= today) ?? null;
}

function existing(day) {
  return day >= "1000" && new Date(day).toJSON()?.startsWith(day) ? day : null;
}

function later(day, days) {
  return new Date(Date.parse(day) + days * 86_400_000).toJSON().slice(0, 10);
}
