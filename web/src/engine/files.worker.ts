import * as module from "../wasm/files";
import { serve } from "./serve";

serve(module, module.default());
