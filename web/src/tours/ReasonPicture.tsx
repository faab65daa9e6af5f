import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Progress } from "../components/Progress";
import { files } from "../engine/client";
import { useJob } from "../engine/work";
import { type Board, requestOf } from "../model/board";

/** The library's picture of a no, for a board that is too large for a grid. It shows the part that matters. */
export function ReasonPicture({ board }: { board: Board }): JSX.Element {
  const [address, setAddress] = useState<string>();
  const drawing = useJob();

  useEffect(() => {
    setAddress(undefined);
    drawing.start(async (options) => {
      const picture = Uint8Array.from(await files.ask("drawReason", requestOf(board), options));
      setAddress(URL.createObjectURL(new Blob([picture], { type: "image/png" })));
    });
  }, [board]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);

  if (!address) {
    return <Progress work={drawing} label="Drawing" />;
  }
  return <img class="reason" src={address} alt="The reason, drawn on the board" />;
}
