// Writes its input as gzip, packed as tightly as libdeflate can. gzip.go runs it.
import { stdin, stdout } from "node:process";
import { buffer } from "node:stream/consumers";
import { gzip } from "libdeflate";

const tightest = 12;
stdout.write(gzip(await buffer(stdin), tightest));
