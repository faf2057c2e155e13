import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as G}from"./chunk-3KBS3CPO.js";import{b as C}from"./chunk-TZHZGM6Z.js";import{a as w,b as j,c as P,d as u,e as F}from"./chunk-6G4RFP5J.js";import{Aa as $,Ba as B,E as k,F as x,
G as O,N as R,Ua as p,g as v,oa as y,qa as T}from"./chunk-Z5XEYNW7.js";import{c as l,h as E}from"./chunk-T2MJULNJ.js";import{existsSync as ue,mkdtempSync as me,rmSync as pe}from"node:fs";import{tmpdir as he}from"node:os";import{join as b}from"node:path";import{spawn as z}from"node:child_process";var S=class{child;requests=[];chunks=[];buffered=0;awaited=0;failure;constructor({cwd:o,env:e}){this.child=z("git",["cat-file","--batch"],{cwd:o,env:w(e),stdio:["pipe","pipe","ignore"],windowsHide:!0}),
this.child.stdout.on("data",t=>this.receive(t)),this.child.stdin.on("error",()=>{}),this.child.on("error",t=>this.fail(j(t))),this.child.on("close",()=>this.fail(new l("git stopped while reading objec\
ts.","Run `git fsck`, or clone again.")))}read(o){return this.failure?Promise.reject(this.failure):new Promise((e,t)=>{this.requests.push({resolve:e,reject:t}),this.child.stdin.writableCorked===0&&(this.
child.stdin.cork(),process.nextTick(()=>this.child.stdin.uncork())),this.child.stdin.write(`${o}
`)})}close(){this.child.stdin.end()}fail(o){this.failure??=o;for(let e of this.requests.splice(0))e.reject(this.failure)}receive(o){if(this.chunks.push(o),this.buffered+=o.length,this.buffered<this.awaited)
return;let e=Buffer.concat(this.chunks);for(;;){let t=e.indexOf(`
`),i=/^\w+ \w+ (\d+)$/.exec(e.toString("latin1",0,Math.max(t,0)))?.[1];if(this.awaited=t+1+(i===void 0?0:Number(i)+1),t===-1||e.length<this.awaited)break;this.requests.shift()?.resolve(i===void 0?void 0:
e.subarray(t+1,this.awaited-1)),e=e.subarray(this.awaited)}this.chunks=[e],this.buffered=e.length}};function I(r){let o=[];for(let e=0;e<r.length;){let t=r.indexOf(32,e),i=r.indexOf(0,t),n=r.toString(
"latin1",r[e]===48?e+1:e,t);o.push({mode:n,name:r.toString("utf8",t+1,i),id:r.toString("hex",i+1,i+21)}),e=i+21}return o}import{copyFileSync as ee,existsSync as te,lstatSync as M,mkdirSync as re,readdirSync as ie,statSync as oe,utimesSync as ne,writeFileSync as se}from"node:fs";import{join as m}from"node:path";import{execFileSync as U}from"node:child_process";import{closeSync as q,existsSync as L,fstatSync as A,lstatSync as H,mkdirSync as J,openSync as Q,readSync as K,writeSync as X}from"node:fs";import{join as h}from"node:path";var g=({branch:r="detached"})=>`${y}/${r.replace(/[^\p{L}\p{N}._-]+/gu,"-").slice(0,80).replace(/\.$/,"-")}`,Y=R.recordBytes*.9;function V(r){let o=g(r),e=t=>{let i=H(h(r.root,t),{throwIfNoEntry:!1});
if(i?.isSymbolicLink())throw new l(`${t} is a link, and records are never written through one.`,"Remove the link.");return i};for(let t of[y,o])e(t);for(let t=1;;t++){let i=`${o}/ledger${t>1?`-${t}`:""}\
.jsonl`;if((e(i)?.size??0)<Y)return i}}function Z({root:r,gitDir:o},e){if(L(h(r,e))||!L(h(o,"info","sparse-checkout")))return;if(U("git",["ls-files","-t","--",e],{cwd:r,env:w(),stdio:"pipe"}).toString().
startsWith("S "))throw new l(`This sparse checkout leaves out ${e}, so nothing can be added to it.`,`Run \`git sparse-checkout add ${y}\`.`)}function D(r,o){let e;try{let t=V(r);return Z(r,t),J(h(r.root,
g(r)),{recursive:!0}),e=Q(h(r.root,t),"a+"),o(e),t}catch(t){if(t instanceof l)throw t;let{code:i}=t;throw new l(`The ledger in ${g(r)} cannot be written (${i}).`,"Make that a folder that you may write\
 to, on a disk with room.")}finally{e!==void 0&&q(e)}}var Ce=r=>D(r,()=>{});function je(r,o){return D(r,e=>{let{size:t}=A(e),i=Buffer.from(`
`);t>0&&K(e,i,0,1,t-1);let n=Buffer.from(`${i.toString()===`
`?"":`
`}${JSON.stringify(o)}
`);if(X(e,n)<n.length)throw Object.assign(new Error("short write"),{code:"ENOSPC"})})}var ae=r=>r.toString("latin1").split("\0").filter(Boolean),N=r=>Buffer.from(r,"latin1").toString();function W(r,o){let[e,t]=[m(o,"index"),m(o,"objects")];if(re(m(t,"info"),{recursive:!0}),se(m(t,"info",
"alternates"),`${r.objects}
`),te(r.index)){let{atime:i,mtimeMs:n}=oe(r.index);ee(r.index,e),ne(e,i,Math.floor(n/1e3))}return{cwd:r.root,env:{GIT_INDEX_FILE:e,GIT_OBJECT_DIRECTORY:t}}}var ce={1:8,u:10,"?":1};async function fe(r){
let o=["status","--porcelain=v2","-z","--untracked-files=all","--no-renames","--ignore-submodules=none"],e={changed:[],deleted:[],dirtySubmodules:[]};for(let t of ae(await u(o,r))){let i=t.split(" "),
[n="",d="",s=""]=i,a=i.slice(ce[n]??i.length).join(" ");a===""||a.endsWith("/")||(n==="1"&&/^S.(M.|.U)$/.test(s)&&e.dirtySubmodules.push(N(a)),n==="1"&&d[1]==="D"?e.deleted.push(a):(n!=="1"||d[1]!==".")&&
e.changed.push(a))}return e}async function de(r,o){let e=(await u(["ls-files","-z","-v"],o)).toString("latin1"),t=i=>M(m(r,N(i)),{throwIfNoEntry:!1})!==void 0;return[...e.matchAll(/(?:^|\0)([a-zS]) ([^\0]+)/g)].
filter(([,i,n=""])=>i?.toUpperCase()!=="S"||t(n)).map(([,,i=""])=>i)}function le(r){let o=g(r),e=i=>M(m(r.root,i),{throwIfNoEntry:!1})?.isDirectory()??!1;if(!e(o.split("/")[0]??"")||!e(o))return[];let t=i=>ie(
m(r.root,i),{withFileTypes:!0}).flatMap(n=>n.isDirectory()?t(`${i}/${n.name}`):[`${i}/${n.name}`]);return t(o).filter(T).map(i=>Buffer.from(i).toString("latin1"))}async function _(r,o){let e=["-c","co\
re.splitIndex=false","-c","core.safecrlf=false"],t=async(f,c)=>{c.length!==0&&await u([...e,"update-index",...f,"-z","--stdin"],{...o,input:Buffer.from(`${c.join("\0")}\0`,"latin1")})},[{changed:i,deleted:n,
dirtySubmodules:d},s]=await Promise.all([fe(o),de(r.root,o)]);return await t(["--no-assume-unchanged"],s),await t(["--no-skip-worktree"],s),await t(["--force-remove"],n),await t(["--info-only","--add",
"--remove","--replace"],[...new Set([...i,...s,...le(r)])]),{tree:(await u([...e,"write-tree","--missing-ok"],o)).toString().trim(),dirtySubmodules:d}}function ge(r,o){let e=new Map,t=i=>{let n=e.get(i)??r.read(i).then(d=>d&&I(d));return e.set(i,n),n};return{root:async i=>t(i===p?(await o).tree:`${i}^{tree}`),async list(i){let n=await t(i);if(n)return n;
throw new l(`The tree ${i} is missing from this clone.`,"Fetch again, or clone again.")}}}async function ye(r,o,e){let t=e===p&&ue(b(r.gitDir,"MERGE_HEAD"))?["MERGE_HEAD"]:[],{stdout:i}=await P(["merg\
e-base",o,e===p?r.head:e,...t],{cwd:r.root}),[n]=F(i);if(n!==void 0||e!==p||!r.shallow)return n;throw new l("This clone is too shallow to show where the branch left its base.","Run `git fetch --unshal\
low`.")}function we(r,o,e,t){let i=C(ge(e,t)),n=async(s,a)=>{let f=s===p&&(await t).dirtySubmodules.find(c=>O(v(a),c,k));if(f)throw new l(`The submodule ${E(f)} has changes that no stamp can cover.`,"\
Commit them in the submodule, or discard them.")},d=async({id:s,path:a,limit:f})=>{let c=await e.read(s);return c?B(c,f):G(b(r.root,a),f)};return{blob:d,files:i.files,digest:s=>n(s.commit,s.scope).then(
()=>i.digest(s)),difference:s=>n(s.to,s.scope).then(()=>i.difference(s)),async file({commit:s,path:a,limit:f}){let[c]=await i.files({commit:s,scope:{only:[a]}});return c?x(c.mode)?d({id:c.id,path:a,limit:f}):
$:null},async changes({base:s,head:a}){let f=await ye(r,s,a);if(f===void 0)return null;let c=await i.difference({from:f,to:a,scope:{}});return c&&{baseTip:s,mergeBase:f,files:c}},async commits({base:s,
head:a}){return(await u(["log","-z","--reverse","--no-show-signature","--max-count=250","--format=%H %B",`${s}..${a}`,"--"],o)).toString().split("\0").filter(Boolean).map(c=>({sha:c.slice(0,40),message:c.
slice(41),byBot:!1}))}}}async function Ze(r,o){let e=me(b(he(),"doneness-")),t=W(r,e),i=_(r,t),n=i.catch(()=>{}),d=new S(t);try{return await o(we(r,t,d,i))}finally{d.close(),await n,pe(e,{recursive:!0,
force:!0,maxRetries:3})}}export{Ce as a,je as b,Ze as c};
