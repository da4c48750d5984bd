import { classes } from "@salient/shell";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import "./table.css";

type Row = readonly ComponentChildren[];

interface TableProps {
  readonly title: string;
  readonly heads: Row;
  readonly rows: readonly Row[];
  /** For each row, sentences to stand under it. */
  readonly notes?: readonly (readonly (string | false | null | undefined)[])[];
  readonly class?: string;
  /** Stands between the title and the table. */
  readonly children?: ComponentChildren;
}

export function Table(props: TableProps): VNode {
  return (
    <>
      <h3>{props.title}</h3>
      {props.children}
      <section
        class={classes("territory-table", props.class)}
        aria-label={props.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              {props.heads.map((head, column) => (
                <th key={column}>{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {props.rows.map(([name, ...cells], row) => {
              const note = props.notes?.[row].filter(Boolean).join(" ");
              return (
                <Fragment key={row}>
                  <tr data-noted={Boolean(note)}>
                    <th scope="row">{name}</th>
                    {cells.map((cell, column) => (
                      <td key={column}>{cell}</td>
                    ))}
                  </tr>
                  {note && (
                    <tr>
                      <td colSpan={props.heads.length}>
                        <span class="territory-note muted">{note}</span>
                      </td>
                    </tr>
                  )}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      </section>
    </>
  );
}
