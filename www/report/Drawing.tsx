import "./drawing.css";

/** A plot from the engine, which escapes every name in it. It is inline, so that it follows the page's colours. */
export function Drawing({ svg }: { svg: string }) {
  return <div dangerouslySetInnerHTML={{ __html: svg }} />;
}
