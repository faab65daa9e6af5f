// The fields for a board's piece and size.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { validate } from "../engine/local";
import type { Size } from "../model/cell";
import { PIECES } from "../model/pieces";
import { titlesOf } from "../model/tables";
import { NumberField, Select, TextField } from "./controls";

const OTHER = "other";
const TITLES = { ...titlesOf(PIECES), [OTHER]: "Other leaps…" };

export function PieceField({ piece, onChange }: { piece: string; onChange: (piece: string) => void }): JSX.Element {
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || !Object.hasOwn(PIECES, piece);
  const choose = (choice: string): void => {
    setWantsOther(choice === OTHER);
    if (choice !== OTHER && choice !== piece) {
      onChange(choice);
    }
  };
  const type = (text: string): void => onChange(validate({ rows: 1, cols: 1, piece: text }));

  return (
    <>
      <Select<string> label="Piece" value={isOther ? OTHER : piece} choices={TITLES} onChange={choose} />
      {isOther && (
        <TextField label="Leaps" value={piece.includes(",") ? piece : ""} example="0,2+1,3" onChange={type} />
      )}
    </>
  );
}

interface SizeProps {
  size: Size;
  most: number;
  onChange: (size: Size) => void;
}

export function SizeFields({ size: { rows, cols }, most, onChange }: SizeProps): JSX.Element {
  return (
    <>
      <NumberField label="Rows" value={rows} most={most} onChange={(rows) => onChange({ rows, cols })} />
      <NumberField label="Columns" value={cols} most={most} onChange={(cols) => onChange({ rows, cols })} />
    </>
  );
}
