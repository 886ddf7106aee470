// The licences of the libraries in this file are in licenses.txt.
var Tu={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},rd={"+":.85,"=":.85,"-":1/.85};function od(i,e,t){let n=new Map,s=0,r=(a,c,u)=>{u?e.pan(a/i.clientHeight,c/i.clientHeight):e.turn(-a*.35,c*.35),t.moved()},o=a=>{e.zoom(a),t.moved()},l=(a,c)=>Math.hypot(a.x-c.x,a.y-c.y)||1;i.addEventListener("pointerdown",a=>{s=n.size>0?1/0:0,n.set(a.pointerId,a),i.setPointerCapture(a.pointerId)}),
i.addEventListener("pointermove",a=>{let c=n.get(a.pointerId);if(!c)return;n.set(a.pointerId,a);let[u,f]=[a.x-c.x,a.y-c.y],h=[...n.values()].find(d=>d!==a);s+=Math.hypot(u,f),h?(o(l(c,h)/l(a,h)),r(u/2,f/2,!0)):s>4&&r(u,f,a.shiftKey||a.buttons>1)}),i.addEventListener("pointerup",a=>{!n.delete(a.pointerId)||s>4||(a.button===0&&t.click(a),a.button===2&&t.menu(a))}),i.addEventListener("pointercancel",
a=>n.delete(a.pointerId)),i.addEventListener("contextmenu",a=>a.preventDefault()),i.addEventListener("dblclick",t.doubleClick),i.addEventListener("wheel",a=>{a.preventDefault(),o(Math.exp(a.deltaY*(a.deltaMode===WheelEvent.DOM_DELTA_PIXEL?.0012:.04)))},{passive:!1}),i.addEventListener("keydown",a=>{a.ctrlKey||a.metaKey||a.altKey||(a.key in Tu&&r(Tu[a.key][0]*20,Tu[a.key][1]*20,a.shiftKey),a.key in
rd&&o(rd[a.key]))})}function pe(i,e={},...t){let n=Object.assign(document.createElement(i),e);return n.append(...ad(t)),n}function ad(i){return i.filter(e=>e!==!1&&e!==null&&e!==void 0)}function $n(i,...e){let t=ad(e).map(s=>typeof s=="string"?new Text(s):s),n=[...i.childNodes];for(let[s,r]of t.entries())s>=n.length?i.append(r):n[s].isEqualNode(r)||n[s].replaceWith(r);for(let s of n.slice(t.length))s.remove()}function Ms(i,...e){
return pe("section",{ariaLabel:i},pe("h2",{},i),...e)}function Oi(i){return pe("p",{className:"hint"},i)}function Bi(i,...e){return pe("div",{className:"row"},pe("span",{},i),pe("span",{},...e))}var Y0={play:"M7 4.5v15l12-7.5z",pause:"M8 5v14M16 5v14",back:"M6 5v14M18 6v12l-8.5-6z",forward:"M18 5v14M6 6v12l8.5-6z",clock:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",fast:"M4 6v12l8-6zM13 6v12l8-6z",minus:"M6 12h12",plus:"M6 12h12M12 6v12",end:"M4 12h12M11 7l5 5-5 5M20 5v14",center:"M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6",contrast:"M12 3a9 9 0 1 0 0 18 9 9 0 0 \
0 0-18v18M12 8h7M12 12h9M12 16h7",size:"M3 5h18v14H3zM7 12V9h3M17 12v3h-3",camera:"M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",video:"M3 7h12v10H3zM15 11l6-3v8l-6-3",save:"M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7",sidebar:"M3 5h18v14H3zM15 5v14",expand:"M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",help:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12\
 16.5v.3",power:"M12 3v8M7.5 6a8 8 0 1 0 9 0",cut:"M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 12l8 4.5 8-4.5-8-4.5z",mail:"M3 6h18v12H3zM3 7l9 7 9-7",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1"};function ld(i){let[e,t]=["svg","path"].map(n=>document.createElementNS("http://www.w3.org/2000/svg",n));return e.setAttribute("viewBox","0 0 24 24"),e.ariaHidden="true",t.setAttribute("\
d",Y0[i]),e.append(t),e}var Z0={" ":"Space",PageUp:"Page Up",PageDown:"Page Down"};function Au({keys:i}){return i?Z0[i[0]]??i[0]:""}function Eu(i){return ld(typeof i.icon=="string"?i.icon:i.icon())}var Pa=class{all=new Map;constructor(){addEventListener("keydown",e=>{if(e.ctrlKey||e.metaKey||e.altKey||$0(e))return;let t=[...this.all].find(([{keys:n}])=>n?.includes(e.key))?.[1];t&&(e.preventDefault(),t.click())})}buttons(e){
let t=e.map(n=>{let s=()=>{n.run(),this.refresh()},r=pe("button",{className:"icon",ariaLabel:n.name,onclick:s});return this.all.set(n,r),r});return this.refresh(),t}refresh(){for(let[e,t]of this.all){let[n,s]=[e.obstacle?.()??"",Au(e)];t.disabled=n!=="",t.hidden=!(e.isShown?.()??!0),t.title=e.name+(s&&` (${s})`)+(n&&`: ${n}`),e.isOn&&(t.ariaPressed=String(e.isOn())),$n(t,Eu(e))}}};function $0({target:i}){
return i instanceof HTMLInputElement?i.type!=="range":i instanceof HTMLElement&&(i.isContentEditable||i.matches("textarea, select"))}function gi(i){let e=Math.floor(i*1e6+.001);return i<0?"start":e<1e3?`${e} \xB5s`:e<1e6?`${(e/1e3).toFixed(3)} ms`:`${(e/1e6).toFixed(6)} s`}var J0=new Intl.NumberFormat("en",{maximumFractionDigits:3}),K0=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3});function ki(i){return i===null?"\u2013":i!==0&&Math.abs(i)<.01?i.toExponential(2):J0.format(i)}function cd(i){return K0.
format(i)}function ud(i){let[e,t]=i===0||i>=1?[1,"s"]:i>=.001?[1e3,"ms"]:[1e6,"\xB5s"];return`${Number((i*e).toPrecision(4))} ${t}`}function hd(i){return i===0?"flat out":i>=1?`${ki(i)}\xD7`:`1/${ki(Number((1/i).toPrecision(3)))}\xD7`}function Ru(i){return`#${i.toString(16).padStart(6,"0").toUpperCase()}`}var j0="uplot",Q0="u-hz",e_="u-vt",t_="u-title",n_="u-wrap",i_="u-under",s_="u-over",r_="u-axis",Xs="u-off",o_="u-select",a_="u-cursor-x",l_="u-cursor-y",c_="u-cursor-pt",u_="u-legend",h_="u-live",f_="u-inline",d_="u-series",p_="u-marker",fd="u-label",m_="u-value",Eo="width",Ro="height";var dd="bottom",Ar="left",Cu="right",qu="#000",pd=qu+"0",Pu="mousemove",md="mousedown",Iu="mouseup",gd="mouseenter",_d="mouseleave",xd="dblclick",g_="resize",__="scroll",vd="change",Ua="dppxchange",Yu="--",Dr=typeof window<"u",Fu=Dr?document:null,Rr=Dr?window:null,x_=Dr?navigator:null,bt,Ia;function Ou(){let i=devicePixelRatio;bt!=i&&(bt=i,Ia&&ku(vd,Ia,Ou),Ia=matchMedia(`(min-resolution: ${bt-.001}\
dppx) and (max-resolution: ${bt+.001}dppx)`),qs(vd,Ia,Ou),Rr.dispatchEvent(new CustomEvent(Ua)))}function Jn(i,e){if(e!=null){let t=i.classList;!t.contains(e)&&t.add(e)}}function Bu(i,e){let t=i.classList;t.contains(e)&&t.remove(e)}function Vt(i,e,t){i.style[e]=t+"px"}function _i(i,e,t,n){let s=Fu.createElement(i);return e!=null&&Jn(s,e),t?.insertBefore(s,n),s}function li(i,e){return _i("div",i,e)}
var yd=new WeakMap;function zi(i,e,t,n,s){let r="translate("+e+"px,"+t+"px)",o=yd.get(i);r!=o&&(i.style.transform=r,yd.set(i,r),e<0||t<0||e>n||t>s?Jn(i,Xs):Bu(i,Xs))}var Sd=new WeakMap;function Md(i,e,t){let n=e+t,s=Sd.get(i);n!=s&&(Sd.set(i,n),i.style.background=e,i.style.borderColor=t)}var bd=new WeakMap;function wd(i,e,t,n){let s=e+""+t,r=bd.get(i);s!=r&&(bd.set(i,s),i.style.height=t+"px",i.style.
width=e+"px",i.style.marginLeft=n?-e/2+"px":0,i.style.marginTop=n?-t/2+"px":0)}var Zu={passive:!0},v_={...Zu,capture:!0};function qs(i,e,t,n){e.addEventListener(i,t,n?v_:Zu)}function ku(i,e,t,n){e.removeEventListener(i,t,Zu)}Dr&&Ou();function xi(i,e,t,n){let s;t=t||0,n=n||e.length-1;let r=n<=2147483647;for(;n-t>1;)s=r?t+n>>1:Kn((t+n)/2),e[s]<i?t=s:n=s;return i-e[t]<=e[n]-i?t:n}function jd(i){return(t,n,s)=>{
let r=-1,o=-1;for(let l=n;l<=s;l++)if(i(t[l])){r=l;break}for(let l=s;l>=n;l--)if(i(t[l])){o=l;break}return[r,o]}}var Qd=i=>i!=null,ep=i=>i!=null&&i>0,Ba=jd(Qd),y_=jd(ep);function S_(i,e,t,n=0,s=!1){let r=s?y_:Ba,o=s?ep:Qd;[e,t]=r(i,e,t);let l=i[e],a=i[e];if(e>-1)if(n==1)l=i[e],a=i[t];else if(n==-1)l=i[t],a=i[e];else for(let c=e;c<=t;c++){let u=i[c];o(u)&&(u<l?l=u:u>a&&(a=u))}return[l??Ut,a??-Ut]}function ka(i,e,t,n){
let s=Ed(i),r=Ed(e);i==e&&(s==-1?(i*=t,e/=t):(i/=t,e*=t));let o=t==10?rs:tp,l=s==1?Kn:ci,a=r==1?ci:Kn,c=l(o(pn(i))),u=a(o(pn(e))),f=Cr(t,c),h=Cr(t,u);return t==10&&(c<0&&(f=Ft(f,-c)),u<0&&(h=Ft(h,-u))),n||t==2?(i=f*s,e=h*r):(i=rp(i,f),e=za(e,h)),[i,e]}function $u(i,e,t,n){let s=ka(i,e,t,n);return i==0&&(s[0]=0),e==0&&(s[1]=0),s}var Ju=.1,Td={mode:3,pad:Ju},Po={pad:0,soft:null,mode:0},M_={min:Po,max:Po};
function Fa(i,e,t,n){return Va(t)?Ad(i,e,t):(Po.pad=t,Po.soft=n?0:null,Po.mode=n?3:0,Ad(i,e,M_))}function yt(i,e){return i??e}function b_(i,e,t){for(e=yt(e,0),t=yt(t,i.length-1);e<=t;){if(i[e]!=null)return!0;e++}return!1}function Ad(i,e,t){let n=t.min,s=t.max,r=yt(n.pad,0),o=yt(s.pad,0),l=yt(n.hard,-Ut),a=yt(s.hard,Ut),c=yt(n.soft,Ut),u=yt(s.soft,-Ut),f=yt(n.mode,0),h=yt(s.mode,0),d=e-i,p=rs(d),S=On(
pn(i),pn(e)),g=rs(S),_=pn(g-p);(d<1e-24||_>10)&&(d=0,(i==0||e==0)&&(d=1e-24,f==2&&c!=Ut&&(r=0),h==2&&u!=-Ut&&(o=0)));let v=d||S||1e3,E=rs(v),M=Cr(10,Kn(E)),C=v*(d==0?i==0?.1:1:r),y=Ft(rp(i-C,M/10),24),m=i>=c&&(f==1||f==3&&y<=c||f==2&&y>=c)?c:Ut,w=On(l,y<m&&i>=m?m:vi(m,y)),N=v*(d==0?e==0?.1:1:o),R=Ft(za(e+N,M/10),24),D=e<=u&&(h==1||h==3&&R>=u||h==2&&R<=u)?u:-Ut,k=vi(a,R>D&&e<=D?D:On(D,R));return w==
k&&w==0&&(k=100),[w,k]}var w_=new Intl.NumberFormat(Dr?x_.language:"en-US"),Ku=i=>w_.format(i),jn=Math,Na=jn.PI,pn=jn.abs,Kn=jn.floor,dn=jn.round,ci=jn.ceil,vi=jn.min,On=jn.max,Cr=jn.pow,Ed=jn.sign,rs=jn.log10,tp=jn.log2,T_=(i,e=1)=>jn.sinh(i)*e,Lu=(i,e=1)=>jn.asinh(i/e),Ut=1/0;function Rd(i){return(rs((i^i>>31)-(i>>31))|0)+1}function zu(i,e,t){return vi(On(i,e),t)}function np(i){return typeof i==
"function"}function mt(i){return np(i)?i:()=>i}var A_=()=>{},ip=i=>i,sp=(i,e)=>e,E_=i=>null,Cd=i=>!0,Pd=(i,e)=>i==e,R_=/\.\d*?(?=9{6,}|0{6,})/gm,Ys=i=>{if(ap(i)||ws.has(i))return i;let e=`${i}`,t=e.match(R_);if(t==null)return i;let n=t[0].length-1;if(e.indexOf("e-")!=-1){let[s,r]=e.split("e");return+`${Ys(s)}e${r}`}return Ft(i,n)};function Hs(i,e){return Ys(Ft(Ys(i/e))*e)}function za(i,e){return Ys(
ci(Ys(i/e))*e)}function rp(i,e){return Ys(Kn(Ys(i/e))*e)}function Ft(i,e=0){if(ap(i))return i;let t=10**e,n=i*t*(1+Number.EPSILON);return dn(n)/t}var ws=new Map;function op(i){return((""+i).split(".")[1]||"").length}function Lo(i,e,t,n){let s=[],r=n.map(op);for(let o=e;o<t;o++){let l=pn(o),a=Ft(Cr(i,o),l);for(let c=0;c<n.length;c++){let u=i==10?+`${n[c]}e${o}`:n[c]*a,f=(o>=0?0:l)+(o>=r[c]?0:r[c]),
h=i==10?u:Ft(u,f);s.push(h),ws.set(h,f)}}return s}var Io={},ju=[],Pr=[null,null],bs=Array.isArray,ap=Number.isInteger,C_=i=>i===void 0;function Id(i){return typeof i=="string"}function Va(i){let e=!1;if(i!=null){let t=i.constructor;e=t==null||t==Object}return e}function P_(i){return i!=null&&typeof i=="object"}var I_=Object.getPrototypeOf(Uint8Array),lp="__proto__";function Ir(i,e=Va){let t;if(bs(
i)){let n=i.find(s=>s!=null);if(bs(n)||e(n)){t=Array(i.length);for(let s=0;s<i.length;s++)t[s]=Ir(i[s],e)}else t=i.slice()}else if(i instanceof I_)t=i.slice();else if(e(i)){t={};for(let n in i)n!=lp&&(t[n]=Ir(i[n],e))}else t=i;return t}function cn(i){let e=arguments;for(let t=1;t<e.length;t++){let n=e[t];for(let s in n)s!=lp&&(Va(i[s])?cn(i[s],Ir(n[s])):i[s]=Ir(n[s]))}return i}var L_=0,D_=1,N_=2;function U_(i,e,t){
for(let n=0,s,r=-1;n<e.length;n++){let o=e[n];if(o>r){for(s=o-1;s>=0&&i[s]==null;)i[s--]=null;for(s=o+1;s<t&&i[s]==null;)i[r=s++]=null}}}function F_(i,e){if(k_(i)){let o=i[0].slice();for(let l=1;l<i.length;l++)o.push(...i[l].slice(1));return z_(o[0])||(o=B_(o)),o}let t=new Set;for(let o=0;o<i.length;o++){let a=i[o][0],c=a.length;for(let u=0;u<c;u++)t.add(a[u])}let n=[Array.from(t).sort((o,l)=>o-l)],
s=n[0].length,r=new Map;for(let o=0;o<s;o++)r.set(n[0][o],o);for(let o=0;o<i.length;o++){let l=i[o],a=l[0];for(let c=1;c<l.length;c++){let u=l[c],f=Array(s).fill(void 0),h=e?e[o][c]:D_,d=[];for(let p=0;p<u.length;p++){let S=u[p],g=r.get(a[p]);S===null?h!=L_&&(f[g]=S,h==N_&&d.push(g)):f[g]=S}U_(f,d,s),n.push(f)}}return n}var O_=typeof queueMicrotask>"u"?i=>Promise.resolve().then(i):queueMicrotask;function B_(i){
let e=i[0],t=e.length,n=Array(t);for(let r=0;r<n.length;r++)n[r]=r;n.sort((r,o)=>e[r]-e[o]);let s=[];for(let r=0;r<i.length;r++){let o=i[r],l=Array(t);for(let a=0;a<t;a++)l[a]=o[n[a]];s.push(l)}return s}function k_(i){let e=i[0][0],t=e.length;for(let n=1;n<i.length;n++){let s=i[n][0];if(s.length!=t)return!1;if(s!=e){for(let r=0;r<t;r++)if(s[r]!=e[r])return!1}}return!0}function z_(i,e=100){let t=i.
length;if(t<=1)return!0;let n=0,s=t-1;for(;n<=s&&i[n]==null;)n++;for(;s>=n&&i[s]==null;)s--;if(s<=n)return!0;let r=On(1,Kn((s-n+1)/e));for(let o=i[n],l=n+r;l<=s;l+=r){let a=i[l];if(a!=null){if(a<=o)return!1;o=a}}return!0}var cp=["January","February","March","April","May","June","July","August","September","October","November","December"],up=["Sunday","Monday","Tuesday","Wednesday","Thursday","Frid\
ay","Saturday"];function hp(i){return i.slice(0,3)}var V_=up.map(hp),G_=cp.map(hp),H_={MMMM:cp,MMM:G_,WWWW:up,WWW:V_};function Ao(i){return(i<10?"0":"")+i}function W_(i){return(i<10?"00":i<100?"0":"")+i}var X_={YYYY:i=>i.getFullYear(),YY:i=>(i.getFullYear()+"").slice(2),MMMM:(i,e)=>e.MMMM[i.getMonth()],MMM:(i,e)=>e.MMM[i.getMonth()],MM:i=>Ao(i.getMonth()+1),M:i=>i.getMonth()+1,DD:i=>Ao(i.getDate()),
D:i=>i.getDate(),WWWW:(i,e)=>e.WWWW[i.getDay()],WWW:(i,e)=>e.WWW[i.getDay()],HH:i=>Ao(i.getHours()),H:i=>i.getHours(),h:i=>{let e=i.getHours();return e==0?12:e>12?e-12:e},AA:i=>i.getHours()>=12?"PM":"AM",aa:i=>i.getHours()>=12?"pm":"am",a:i=>i.getHours()>=12?"p":"a",mm:i=>Ao(i.getMinutes()),m:i=>i.getMinutes(),ss:i=>Ao(i.getSeconds()),s:i=>i.getSeconds(),fff:i=>W_(i.getMilliseconds())};function Qu(i,e){
e=e||H_;let t=[],n=/\{([a-z]+)\}|[^{]+/gi,s;for(;s=n.exec(i);)t.push(s[0][0]=="{"?X_[s[1]]:s[0]);return r=>{let o="";for(let l=0;l<t.length;l++)o+=typeof t[l]=="string"?t[l]:t[l](r,e);return o}}var q_=new Intl.DateTimeFormat().resolvedOptions().timeZone;function Y_(i,e){let t;return e=="UTC"||e=="Etc/UTC"?t=new Date(+i+i.getTimezoneOffset()*6e4):e==q_?t=i:(t=new Date(i.toLocaleString("en-US",{timeZone:e})),
t.setMilliseconds(i.getMilliseconds())),t}var fp=i=>i%1==0,Oa=[1,2,2.5,5],Z_=Lo(10,-32,0,Oa),dp=Lo(10,0,32,Oa),$_=dp.filter(fp),Ws=Z_.concat(dp),eh=`
`,pp="{YYYY}",Ld=eh+pp,mp="{M}/{D}",Co=eh+mp,La=Co+"/{YY}",gp="{aa}",J_="{h}:{mm}",Er=J_+gp,Dd=eh+Er,Nd=":{ss}",wt=null;function _p(i){let e=i*1e3,t=e*60,n=t*60,s=n*24,r=s*30,o=s*365,a=(i==1?Lo(10,0,3,Oa).filter(fp):Lo(10,-3,0,Oa)).concat([e,e*5,e*10,e*15,e*30,t,t*5,t*10,t*15,t*30,n,n*2,n*3,n*4,n*6,n*8,n*12,s,s*2,s*3,s*4,s*5,s*6,s*7,s*8,s*9,s*10,s*15,r,r*2,r*3,r*4,r*6,o,o*2,o*5,o*10,o*25,o*50,o*100]),
c=[[o,pp,wt,wt,wt,wt,wt,wt,1],[s*28,"{MMM}",Ld,wt,wt,wt,wt,wt,1],[s,mp,Ld,wt,wt,wt,wt,wt,1],[n,"{h}"+gp,La,wt,Co,wt,wt,wt,1],[t,Er,La,wt,Co,wt,wt,wt,1],[e,Nd,La+" "+Er,wt,Co+" "+Er,wt,Dd,wt,1],[i,Nd+".{fff}",La+" "+Er,wt,Co+" "+Er,wt,Dd,wt,1]];function u(f){return(h,d,p,S,g,_)=>{let v=[],E=g>=o,M=g>=r&&g<o,C=f(p),y=Ft(C*i,3),m=Du(C.getFullYear(),E?0:C.getMonth(),M||E?1:C.getDate()),w=Ft(m*i,3);if(M||
E){let N=M?g/r:0,R=E?g/o:0,D=y==w?y:Ft(Du(m.getFullYear()+R,m.getMonth()+N,1)*i,3),k=new Date(dn(D/i)),U=k.getFullYear(),V=k.getMonth();for(let H=0;D<=S;H++){let $=Du(U+R*H,V+N*H,1),G=$-f(Ft($*i,3));D=Ft((+$+G)*i,3),D<=S&&v.push(D)}}else{let N=g>=s?s:g,R=Kn(p)-Kn(y),D=w+R+za(y-w,N);v.push(D);let k=f(D),U=k.getHours()+k.getMinutes()/t+k.getSeconds()/n,V=g/n,H=h.axes[d]._space,$=_/H;for(;D=Ft(D+g,i==
1?0:3),!(D>S);)if(V>1){let G=Kn(Ft(U+V,6))%24,Q=f(D).getHours()-G;Q>1&&(Q=-1),D-=Q*n,U=(U+V)%24;let ue=v[v.length-1];Ft((D-ue)/g,3)*$>=.7&&v.push(D)}else v.push(D)}return v}}return[a,c,u]}var[K_,j_,Q_]=_p(1),[ex,tx,nx]=_p(.001);Lo(2,-53,53,[1]);function Ud(i,e){return i.map(t=>t.map((n,s)=>s==0||s==8||n==null?n:e(s==1||t[8]==0?n:t[1]+n)))}function Fd(i,e){return(t,n,s,r,o)=>{let l=e.find(p=>o>=p[0])||
e[e.length-1],a,c,u,f,h,d;return n.map(p=>{let S=i(p),g=S.getFullYear(),_=S.getMonth(),v=S.getDate(),E=S.getHours(),M=S.getMinutes(),C=S.getSeconds(),y=g!=a&&l[2]||_!=c&&l[3]||v!=u&&l[4]||E!=f&&l[5]||M!=h&&l[6]||C!=d&&l[7]||l[1];return a=g,c=_,u=v,f=E,h=M,d=C,y(S)})}}function ix(i,e){let t=Qu(e);return(n,s,r,o,l)=>s.map(a=>t(i(a)))}function Du(i,e,t){return new Date(i,e,t)}function Od(i,e){return e(
i)}var sx="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Bd(i,e){return(t,n,s,r)=>r==null?Yu:e(i(n))}function rx(i,e){let t=i.series[e];return t.width?t.stroke(i,e):t.points.width?t.points.stroke(i,e):null}function ox(i,e){return i.series[e].fill(i,e)}var ax={show:!0,live:!0,isolate:!1,mount:A_,markers:{show:!0,width:2,stroke:rx,fill:ox,dash:"solid"},idx:null,idxs:null,values:[]};function lx(i,e){let t=i.
cursor.points,n=li(),s=t.size(i,e);Vt(n,Eo,s),Vt(n,Ro,s);let r=s/-2;Vt(n,"marginLeft",r),Vt(n,"marginTop",r);let o=t.width(i,e,s);return o&&Vt(n,"borderWidth",o),n}function cx(i,e){let t=i.series[e].points;return t._fill||t._stroke}function ux(i,e){let t=i.series[e].points;return t._stroke||t._fill}function hx(i,e){return i.series[e].points.size}var Nu=[0,0];function fx(i,e,t){return Nu[0]=e,Nu[1]=
t,Nu}function Da(i,e,t,n=!0){return s=>{s.button==0&&(!n||s.target==e)&&t(s)}}function Uu(i,e,t,n=!0){return s=>{(!n||s.target==e)&&t(s)}}var dx={show:!0,x:!0,y:!0,lock:!1,move:fx,points:{one:!1,show:lx,size:hx,width:0,stroke:ux,fill:cx},bind:{mousedown:Da,mouseup:Da,click:Da,dblclick:Da,mousemove:Uu,mouseleave:Uu,mouseenter:Uu},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(i,e)=>{e.stopPropagation(),
e.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(i,e,t,n,s)=>n-s,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},xp={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},th=cn({},xp,{filter:sp}),vp=cn({},th,{size:10}),yp=cn({},xp,{show:!1}),nh='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", s\
ans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',Sp="bold "+nh,Mp=1.5,kd={show:!0,scale:"x",stroke:qu,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Sp,side:2,grid:th,ticks:vp,border:yp,font:nh,lineGap:Mp,rotate:0},px="Value",mx="Time",zd={show:!0,scale:"x",auto:!1,sorted:1,min:Ut,max:-Ut,idxs:[]};function gx(i,e,t,n,s){return e.map(r=>r==
null?"":Ku(r))}function _x(i,e,t,n,s,r,o){let l=[],a=ws.get(s)||0;t=o?t:Ft(za(t,s),a);for(let c=t;c<=n;c=Ft(c+s,a))l.push(Object.is(c,-0)?0:c);return l}function Vu(i,e,t,n,s,r,o){let l=[],a=i.scales[i.axes[e].scale].log,c=a==10?rs:tp,u=Kn(c(t));s=Cr(a,u),a==10&&(s=Ws[xi(s,Ws)]);let f=t,h=s*a;a==10&&(h=Ws[xi(h,Ws)]);do l.push(f),f=f+s,a==10&&!ws.has(f)&&(f=Ft(f,ws.get(s))),f>=h&&(s=f,h=s*a,a==10&&(h=
Ws[xi(h,Ws)]));while(f<=n);return l}function xx(i,e,t,n,s,r,o){let a=i.scales[i.axes[e].scale].asinh,c=n>a?Vu(i,e,On(a,t),n,s):[a],u=n>=0&&t<=0?[0]:[];return(t<-a?Vu(i,e,On(a,-n),-t,s):[a]).reverse().map(h=>-h).concat(u,c)}var bp=/./,vx=/[12357]/,yx=/[125]/,Vd=/1/,Gu=(i,e,t,n)=>i.map((s,r)=>e==4&&s==0||r%n==0&&t.test(s.toExponential()[s<0?1:0])?s:null);function Sx(i,e,t,n,s){let r=i.axes[t],o=r.scale,
l=i.scales[o],a=i.valToPos,c=r._space,u=a(10,o),f=a(9,o)-u>=c?bp:a(7,o)-u>=c?vx:a(5,o)-u>=c?yx:Vd;if(f==Vd){let h=pn(a(1,o)-u);if(h<c)return Gu(e.slice().reverse(),l.distr,f,ci(c/h)).reverse()}return Gu(e,l.distr,f,1)}function Mx(i,e,t,n,s){let r=i.axes[t],o=r.scale,l=r._space,a=i.valToPos,c=pn(a(1,o)-a(2,o));return c<l?Gu(e.slice().reverse(),3,bp,ci(l/c)).reverse():e}function bx(i,e,t,n){return n==
null?Yu:e==null?"":Ku(e)}var Gd={show:!0,scale:"y",stroke:qu,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Sp,side:3,grid:th,ticks:vp,border:yp,font:nh,lineGap:Mp,rotate:0};function wx(i,e){let t=3+(i||1)*2;return Ft(t*e,3)}function Tx(i,e){let{scale:t,idxs:n}=i.series[0],s=i._data[0],r=i.valToPos(s[n[0]],t,!0),o=i.valToPos(s[n[1]],t,!0),l=pn(o-r),a=i.series[e],c=l/(a.points.space*
bt);return n[1]-n[0]<=c}var Hd={scale:null,auto:!0,sorted:0,min:Ut,max:-Ut},wp=(i,e,t,n,s)=>s,Wd={show:!0,auto:!0,sorted:0,gaps:wp,alpha:1,facets:[cn({},Hd,{scale:"x"}),cn({},Hd,{scale:"y"})]},Xd={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:wp,alpha:1,points:{show:Tx,filter:null},values:null,min:Ut,max:-Ut,idxs:[],path:null,clip:null};function Ax(i,e,t,n,s){return t/10}var Tp={time:!0,auto:!0,
distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},Ex=cn({},Tp,{time:!1,ori:1}),qd={};function Ap(i,e){let t=qd[i];return t||(t={key:i,plots:[],sub(n){t.plots.push(n)},unsub(n){t.plots=t.plots.filter(s=>s!=n)},pub(n,s,r,o,l,a,c){for(let u=0;u<t.plots.length;u++)t.plots[u]!=s&&t.plots[u].pub(n,s,r,o,l,a,c)}},i!=null&&(qd[i]=t)),t}var Lr=1,Hu=2;function Zs(i,e,t){let n=i.mode,s=i.series[e],r=n==2?
i._data[e]:i._data,o=i.scales,l=i.bbox,a=r[0],c=n==2?r[1]:r[e],u=n==2?o[s.facets[0].scale]:o[i.series[0].scale],f=n==2?o[s.facets[1].scale]:o[s.scale],h=l.left,d=l.top,p=l.width,S=l.height,g=i.valToPosH,_=i.valToPosV;return u.ori==0?t(s,a,c,u,f,g,_,h,d,p,S,Ha,Nr,Xa,Rp,Pp):t(s,a,c,u,f,_,g,d,h,S,p,Wa,Ur,rh,Cp,Ip)}function ih(i,e){let t=0,n=0,s=yt(i.bands,ju);for(let r=0;r<s.length;r++){let o=s[r];o.
series[0]==e?t=o.dir:o.series[1]==e&&(o.dir==1?n|=1:n|=2)}return[t,n==1?-1:n==2?1:n==3?2:0]}function Rx(i,e,t,n,s){let r=i.mode,o=i.series[e],l=r==2?o.facets[1].scale:o.scale,a=i.scales[l];return s==-1?a.min:s==1?a.max:a.distr==3?a.dir==1?a.min:a.max:0}function os(i,e,t,n,s,r){return Zs(i,e,(o,l,a,c,u,f,h,d,p,S,g)=>{let _=o.pxRound,v=c.dir*(c.ori==0?1:-1),E=c.ori==0?Nr:Ur,M,C;v==1?(M=t,C=n):(M=n,C=
t);let y=_(f(l[M],c,S,d)),m=_(h(a[M],u,g,p)),w=_(f(l[C],c,S,d)),N=_(h(r==1?u.max:u.min,u,g,p)),R=new Path2D(s);return E(R,w,N),E(R,y,N),E(R,y,m),R})}function Ga(i,e,t,n,s,r){let o=null;if(i.length>0){o=new Path2D;let l=e==0?Xa:rh,a=t;for(let f=0;f<i.length;f++){let h=i[f];if(h[1]>h[0]){let d=h[0]-a;d>0&&l(o,a,n,d,n+r),a=h[1]}}let c=t+s-a,u=10;c>0&&l(o,a,n-u/2,c,n+r+u)}return o}function Cx(i,e,t){let n=i[i.
length-1];n&&n[0]==e?n[1]=t:i.push([e,t])}function sh(i,e,t,n,s,r,o){let l=[],a=i.length;for(let c=s==1?t:n;c>=t&&c<=n;c+=s)if(e[c]===null){let f=c,h=c;if(s==1)for(;++c<=n&&e[c]===null;)h=c;else for(;--c>=t&&e[c]===null;)h=c;let d=r(i[f]),p=h==f?d:r(i[h]),S=f-s;d=o<=0&&S>=0&&S<a?r(i[S]):d;let _=h+s;p=o>=0&&_>=0&&_<a?r(i[_]):p,p>=d&&l.push([d,p])}return l}function Yd(i){return i==0?ip:i==1?dn:e=>Hs(
e,i)}function Ep(i){let e=i==0?Ha:Wa,t=i==0?(s,r,o,l,a,c)=>{s.arcTo(r,o,l,a,c)}:(s,r,o,l,a,c)=>{s.arcTo(o,r,a,l,c)},n=i==0?(s,r,o,l,a)=>{s.rect(r,o,l,a)}:(s,r,o,l,a)=>{s.rect(o,r,a,l)};return(s,r,o,l,a,c=0,u=0)=>{c==0&&u==0?n(s,r,o,l,a):(c=vi(c,l/2,a/2),u=vi(u,l/2,a/2),e(s,r+c,o),t(s,r+l,o,r+l,o+a,c),t(s,r+l,o+a,r,o+a,u),t(s,r,o+a,r,o,u),t(s,r,o,r+l,o,c),s.closePath())}}var Ha=(i,e,t)=>{i.moveTo(e,
t)},Wa=(i,e,t)=>{i.moveTo(t,e)},Nr=(i,e,t)=>{i.lineTo(e,t)},Ur=(i,e,t)=>{i.lineTo(t,e)},Xa=Ep(0),rh=Ep(1),Rp=(i,e,t,n,s,r)=>{i.arc(e,t,n,s,r)},Cp=(i,e,t,n,s,r)=>{i.arc(t,e,n,s,r)},Pp=(i,e,t,n,s,r,o)=>{i.bezierCurveTo(e,t,n,s,r,o)},Ip=(i,e,t,n,s,r,o)=>{i.bezierCurveTo(t,e,s,n,o,r)};function Lp(i){return(e,t,n,s,r)=>Zs(e,t,(o,l,a,c,u,f,h,d,p,S,g)=>{let{pxRound:_,points:v}=o,E,M;c.ori==0?(E=Ha,M=Rp):
(E=Wa,M=Cp);let C=Ft(v.width*bt,3),y=(v.size-v.width)/2*bt,m=Ft(y*2,3),w=new Path2D,N=new Path2D,{left:R,top:D,width:k,height:U}=e.bbox;Xa(N,R-m,D-m,k+m*2,U+m*2);let V=H=>{if(a[H]!=null){let $=_(f(l[H],c,S,d)),G=_(h(a[H],u,g,p));E(w,$+y,G),M(w,$,G,y,0,Na*2)}};if(r)r.forEach(V);else for(let H=n;H<=s;H++)V(H);return{stroke:C>0?w:null,fill:w,clip:N,flags:Lr|Hu}})}function Dp(i){return(e,t,n,s,r,o)=>{
n!=s&&(r!=n&&o!=n&&i(e,t,n),r!=s&&o!=s&&i(e,t,s),i(e,t,o))}}var Px=Dp(Nr),Ix=Dp(Ur);function Np(i){let e=yt(i?.alignGaps,0);return(t,n,s,r)=>Zs(t,n,(o,l,a,c,u,f,h,d,p,S,g)=>{[s,r]=Ba(a,s,r);let _=o.pxRound,v=U=>_(f(U,c,S,d)),E=U=>_(h(U,u,g,p)),M,C;c.ori==0?(M=Nr,C=Px):(M=Ur,C=Ix);let y=c.dir*(c.ori==0?1:-1),m={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Lr},w=m.stroke,N=!1;if(r-
s>=S*4){let U=de=>t.posToVal(de,c.key,!0),V=null,H=null,$,G,ie,J=v(l[y==1?s:r]),Q=v(l[s]),ue=v(l[r]),ce=U(y==1?Q+1:ue-1);for(let de=y==1?s:r;de>=s&&de<=r;de+=y){let j=l[de],xe=(y==1?j<ce:j>ce)?J:v(j),Ae=a[de];xe==J?Ae!=null?(G=Ae,V==null?(M(w,xe,E(G)),$=V=H=G):G<V?V=G:G>H&&(H=G)):Ae===null&&(N=!0):(V!=null&&C(w,J,E(V),E(H),E($),E(G)),Ae!=null?(G=Ae,M(w,xe,E(G)),V=H=$=G):(V=H=null,Ae===null&&(N=!0)),
J=xe,ce=U(J+y))}V!=null&&V!=H&&ie!=J&&C(w,J,E(V),E(H),E($),E(G))}else for(let U=y==1?s:r;U>=s&&U<=r;U+=y){let V=a[U];V===null?N=!0:V!=null&&M(w,v(l[U]),E(V))}let[D,k]=ih(t,n);if(o.fill!=null||D!=0){let U=m.fill=new Path2D(w),V=o.fillTo(t,n,o.min,o.max,D),H=E(V),$=v(l[s]),G=v(l[r]);y==-1&&([G,$]=[$,G]),M(U,G,H),M(U,$,H)}if(!o.spanGaps){let U=[];N&&U.push(...sh(l,a,s,r,y,v,e)),m.gaps=U=o.gaps(t,n,s,
r,U),m.clip=Ga(U,c.ori,d,p,S,g)}return k!=0&&(m.band=k==2?[os(t,n,s,r,w,-1),os(t,n,s,r,w,1)]:os(t,n,s,r,w,k)),m})}function Lx(i){let e=yt(i.align,1),t=yt(i.ascDesc,!1),n=yt(i.alignGaps,0),s=yt(i.extend,!1);return(r,o,l,a)=>Zs(r,o,(c,u,f,h,d,p,S,g,_,v,E)=>{[l,a]=Ba(f,l,a);let M=c.pxRound,{left:C,width:y}=r.bbox,m=Q=>M(p(Q,h,v,g)),w=Q=>M(S(Q,d,E,_)),N=h.ori==0?Nr:Ur,R={stroke:new Path2D,fill:null,clip:null,
band:null,gaps:null,flags:Lr},D=R.stroke,k=h.dir*(h.ori==0?1:-1),U=w(f[k==1?l:a]),V=m(u[k==1?l:a]),H=V,$=V;s&&e==-1&&($=C,N(D,$,U)),N(D,V,U);for(let Q=k==1?l:a;Q>=l&&Q<=a;Q+=k){let ue=f[Q];if(ue==null)continue;let ce=m(u[Q]),de=w(ue);e==1?N(D,ce,U):N(D,H,de),N(D,ce,de),U=de,H=ce}let G=H;s&&e==1&&(G=C+y,N(D,G,U));let[ie,J]=ih(r,o);if(c.fill!=null||ie!=0){let Q=R.fill=new Path2D(D),ue=c.fillTo(r,o,c.
min,c.max,ie),ce=w(ue);N(Q,G,ce),N(Q,$,ce)}if(!c.spanGaps){let Q=[];Q.push(...sh(u,f,l,a,k,m,n));let ue=c.width*bt/2,ce=t||e==1?ue:-ue,de=t||e==-1?-ue:ue;Q.forEach(j=>{j[0]+=ce,j[1]+=de}),R.gaps=Q=c.gaps(r,o,l,a,Q),R.clip=Ga(Q,h.ori,g,_,v,E)}return J!=0&&(R.band=J==2?[os(r,o,l,a,D,-1),os(r,o,l,a,D,1)]:os(r,o,l,a,D,J)),R})}function Zd(i,e,t,n,s,r,o=Ut){if(i.length>1){let l=null;for(let a=0,c=1/0;a<
i.length;a++)if(e[a]!==void 0){if(l!=null){let u=pn(i[a]-i[l]);u<c&&(c=u,o=pn(t(i[a],n,s,r)-t(i[l],n,s,r)))}l=a}}return o}function Dx(i){i=i||Io;let e=yt(i.size,[.6,Ut,1]),t=i.align||0,n=i.gap||0,s=i.radius;s=s==null?[0,0]:typeof s=="number"?[s,0]:s;let r=mt(s),o=1-e[0],l=yt(e[1],Ut),a=yt(e[2],1),c=yt(i.disp,Io),u=yt(i.each,d=>{}),{fill:f,stroke:h}=c;return(d,p,S,g)=>Zs(d,p,(_,v,E,M,C,y,m,w,N,R,D)=>{
let k=_.pxRound,U=t,V=n*bt,H=l*bt,$=a*bt,G,ie;M.ori==0?[G,ie]=r(d,p):[ie,G]=r(d,p);let J=M.dir*(M.ori==0?1:-1),Q=M.ori==0?Xa:rh,ue=M.ori==0?u:(Ee,$e,rt,ve,Dt,Ve,qe)=>{u(Ee,$e,rt,Dt,ve,qe,Ve)},ce=yt(d.bands,ju).find(Ee=>Ee.series[0]==p),de=ce!=null?ce.dir:0,j=_.fillTo(d,p,_.min,_.max,de),ge=k(m(j,C,D,N)),xe,Ae,Me,He=R,st=k(_.width*bt),ze=!1,ut=null,ft=null,nt=null,Wt=null;f!=null&&(st==0||h!=null)&&
(ze=!0,ut=f.values(d,p,S,g),ft=new Map,new Set(ut).forEach(Ee=>{Ee!=null&&ft.set(Ee,new Path2D)}),st>0&&(nt=h.values(d,p,S,g),Wt=new Map,new Set(nt).forEach(Ee=>{Ee!=null&&Wt.set(Ee,new Path2D)})));let{x0:At,size:vn}=c;if(At!=null&&vn!=null){U=1,v=At.values(d,p,S,g),At.unit==2&&(v=v.map(rt=>d.posToVal(w+rt*R,M.key,!0)));let Ee=vn.values(d,p,S,g);vn.unit==2?Ae=Ee[0]*R:Ae=y(Ee[0],M,R,w)-y(0,M,R,w),He=
Zd(v,E,y,M,R,w,He),Me=He-Ae+V}else He=Zd(v,E,y,M,R,w,He),Me=He*o+V,Ae=He-Me;Me<1&&(Me=0),st>=Ae/2&&(st=0),Me<5&&(k=ip);let Et=Me>0,hn=He-Me-(Et?st:0);Ae=k(zu(hn,$,H)),xe=(U==0?Ae/2:U==J?0:Ae)-U*J*((U==0?V/2:0)+(Et?st/2:0));let _t={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},sn=ze?null:new Path2D,Zt=null;if(ce!=null)Zt=d.data[ce.series[1]];else{let{y0:Ee,y1:$e}=c;Ee!=null&&$e!=null&&
(E=$e.values(d,p,S,g),Zt=Ee.values(d,p,S,g))}let rn=G*Ae,O=ie*Ae;for(let Ee=J==1?S:g;Ee>=S&&Ee<=g;Ee+=J){let $e=E[Ee];if($e==null)continue;if(Zt!=null){let X=Zt[Ee]??0;if($e-X==0)continue;ge=m(X,C,D,N)}let rt=M.distr!=2||c!=null?v[Ee]:Ee,ve=y(rt,M,R,w),Dt=m(yt($e,j),C,D,N),Ve=k(ve-xe),qe=k(On(Dt,ge)),P=k(vi(Dt,ge)),b=qe-P;if($e!=null){let X=$e<0?O:rn,ae=$e<0?rn:O;ze?(st>0&&nt[Ee]!=null&&Q(Wt.get(nt[Ee]),
Ve,P+Kn(st/2),Ae,On(0,b-st),X,ae),ut[Ee]!=null&&Q(ft.get(ut[Ee]),Ve,P+Kn(st/2),Ae,On(0,b-st),X,ae)):Q(sn,Ve,P+Kn(st/2),Ae,On(0,b-st),X,ae),ue(d,p,Ee,Ve-st/2,P,Ae+st,b)}}return st>0?_t.stroke=ze?Wt:sn:ze||(_t._fill=_.width==0?_._fill:_._stroke??_._fill,_t.width=0),_t.fill=ze?ft:sn,_t})}function Nx(i,e){let t=yt(e?.alignGaps,0);return(n,s,r,o)=>Zs(n,s,(l,a,c,u,f,h,d,p,S,g,_)=>{[r,o]=Ba(c,r,o);let v=l.
pxRound,E=G=>v(h(G,u,g,p)),M=G=>v(d(G,f,_,S)),C,y,m;u.ori==0?(C=Ha,m=Nr,y=Pp):(C=Wa,m=Ur,y=Ip);let w=u.dir*(u.ori==0?1:-1),N=E(a[w==1?r:o]),R=N,D=[],k=[];for(let G=w==1?r:o;G>=r&&G<=o;G+=w)if(c[G]!=null){let J=a[G],Q=E(J);D.push(R=Q),k.push(M(c[G]))}let U={stroke:i(D,k,C,m,y,v),fill:null,clip:null,band:null,gaps:null,flags:Lr},V=U.stroke,[H,$]=ih(n,s);if(l.fill!=null||H!=0){let G=U.fill=new Path2D(
V),ie=l.fillTo(n,s,l.min,l.max,H),J=M(ie);m(G,R,J),m(G,N,J)}if(!l.spanGaps){let G=[];G.push(...sh(a,c,r,o,w,E,t)),U.gaps=G=l.gaps(n,s,r,o,G),U.clip=Ga(G,u.ori,p,S,g,_)}return $!=0&&(U.band=$==2?[os(n,s,r,o,V,-1),os(n,s,r,o,V,1)]:os(n,s,r,o,V,$)),U})}function Ux(i){return Nx(Fx,i)}function Fx(i,e,t,n,s,r){let o=i.length;if(o<2)return null;let l=new Path2D;if(t(l,i[0],e[0]),o==2)n(l,i[1],e[1]);else{
let a=Array(o),c=Array(o-1),u=Array(o-1),f=Array(o-1);for(let h=0;h<o-1;h++)u[h]=e[h+1]-e[h],f[h]=i[h+1]-i[h],c[h]=u[h]/f[h];a[0]=c[0];for(let h=1;h<o-1;h++)c[h]===0||c[h-1]===0||c[h-1]>0!=c[h]>0?a[h]=0:(a[h]=3*(f[h-1]+f[h])/((2*f[h]+f[h-1])/c[h-1]+(f[h]+2*f[h-1])/c[h]),isFinite(a[h])||(a[h]=0));a[o-1]=c[o-2];for(let h=0;h<o-1;h++)s(l,i[h]+f[h]/3,e[h]+a[h]*f[h]/3,i[h+1]-f[h]/3,e[h+1]-a[h+1]*f[h]/3,
i[h+1],e[h+1])}return l}var Wu=new Set;function $d(){for(let i of Wu)i.syncRect(!0)}Dr&&(qs(g_,Rr,$d),qs(__,Rr,$d,!0),qs(Ua,Rr,()=>{Rn.pxRatio=bt}));var Ox=Np(),Bx=Lp();function Jd(i,e,t,n){return(n?[i[0],i[1]].concat(i.slice(2)):[i[0]].concat(i.slice(1))).map((r,o)=>Xu(r,o,e,t))}function kx(i,e){return i.map((t,n)=>n==0?{}:cn({},e,t))}function Xu(i,e,t,n){return cn({},e==0?t:n,i)}function Up(i,e,t){
return e==null?Pr:[e,t]}var zx=Up;function Vx(i,e,t){return e==null?Pr:Fa(e,t,Ju,!0)}function Fp(i,e,t,n){return e==null?Pr:ka(e,t,i.scales[n].log,!1)}var Gx=Fp;function Op(i,e,t,n){return e==null?Pr:$u(e,t,i.scales[n].log,!1)}var Hx=Op;function Wx(i,e,t,n,s){let r=On(Rd(i),Rd(e)),o=e-i,l=xi(s/n*o,t);do{let a=t[l],c=n*a/o;if(c>=s&&r+(a<5?ws.get(a):0)<=17)return[a,c]}while(++l<t.length);return[0,0]}
function Kd(i){let e,t;return i=i.replace(/(\d+)px/,(n,s)=>(e=dn((t=+s)*bt))+"px"),[i,e,t]}function Xx(i){i.show&&[i.font,i.labelFont].forEach(e=>{let t=Ft(e[2]*bt,1);e[0]=e[0].replace(/[0-9.]+px/,t+"px"),e[1]=t})}function Rn(i,e,t){let n={mode:yt(i.mode,1)},s=n.mode;function r(x,T,I,L){let W=T.valToPct(x);return L+I*(T.dir==-1?1-W:W)}function o(x,T,I,L){let W=T.valToPct(x);return L+I*(T.dir==-1?W:
1-W)}function l(x,T,I,L){return T.ori==0?r(x,T,I,L):o(x,T,I,L)}n.valToPosH=r,n.valToPosV=o;let a=!1;n.status=0;let c=n.root=li(j0);if(i.id!=null&&(c.id=i.id),Jn(c,i.class),i.title){let x=li(t_,c);x.textContent=i.title}let u=_i("canvas"),f=n.ctx=u.getContext("2d"),h=li(n_,c);qs("click",h,x=>{x.target===p&&(Bt!=Sr||Xt!=Mr)&&En.click(n,x)},!0);let d=n.under=li(i_,h);h.appendChild(u);let p=n.over=li(s_,
h);i=Ir(i);let S=+yt(i.pxAlign,1),g=Yd(S);(i.plugins||[]).forEach(x=>{x.opts&&(i=x.opts(n,i)||i)});let _=i.ms||.001,v=n.series=s==1?Jd(i.series||[],zd,Xd,!1):kx(i.series||[null],Wd),E=n.axes=Jd(i.axes||[],kd,Gd,!0),M=n.scales={},C=n.bands=i.bands||[];C.forEach(x=>{x.fill=mt(x.fill||null),x.dir=yt(x.dir,-1)});let y=s==2?v[1].facets[0].scale:v[0].scale,m={axes:is,series:at},w=(i.drawOrder||["axes","\
series"]).map(x=>m[x]);function N(x){let T=x.distr==3?I=>rs(I>0?I:x.clamp(n,I,x.min,x.max,x.key)):x.distr==4?I=>Lu(I,x.asinh):x.distr==100?I=>x.fwd(I):I=>I;return I=>{let L=T(I),{_min:W,_max:Z}=x,oe=Z-W;return(L-W)/oe}}function R(x){let T=M[x];if(T==null){let I=(i.scales||Io)[x]||Io;if(I.from!=null){R(I.from);let L=cn({},M[I.from],I,{key:x});L.valToPct=N(L),M[x]=L}else{T=M[x]=cn({},x==y?Tp:Ex,I),T.
key=x;let L=T.time,W=T.range,Z=bs(W);if((x!=y||s==2&&!L)&&(Z&&(W[0]==null||W[1]==null)&&(W={min:W[0]==null?Td:{mode:1,hard:W[0],soft:W[0]},max:W[1]==null?Td:{mode:1,hard:W[1],soft:W[1]}},Z=!1),!Z&&Va(W))){let oe=W;W=(he,Se,De)=>Se==null?Pr:Fa(Se,De,oe)}T.range=mt(W||(L?zx:x==y?T.distr==3?Gx:T.distr==4?Hx:Up:T.distr==3?Fp:T.distr==4?Op:Vx)),T.auto=mt(Z?!1:T.auto),T.clamp=mt(T.clamp||Ax),T._min=T._max=
null,T.valToPct=N(T)}}}R("x"),R("y"),s==1&&v.forEach(x=>{R(x.scale)}),E.forEach(x=>{R(x.scale)});for(let x in i.scales)R(x);let D=M[y],k=D.distr,U,V;D.ori==0?(Jn(c,Q0),U=r,V=o):(Jn(c,e_),U=o,V=r);let H={};for(let x in M){let T=M[x];(T.min!=null||T.max!=null)&&(H[x]={min:T.min,max:T.max},T.min=T.max=null)}let $=i.tzDate||(x=>new Date(dn(x/_))),G=i.fmtDate||Qu,ie=_==1?Q_($):nx($),J=Fd($,Ud(_==1?j_:tx,
G)),Q=Bd($,Od(sx,G)),ue=[],ce=n.legend=cn({},ax,i.legend),de=n.cursor=cn({},dx,{drag:{y:s==2}},i.cursor),j=ce.show,ge=de.show,xe=ce.markers;ce.idxs=ue,xe.width=mt(xe.width),xe.dash=mt(xe.dash),xe.stroke=mt(xe.stroke),xe.fill=mt(xe.fill);let Ae,Me,He,st=[],ze=[],ut,ft=!1,nt={};if(ce.live){let x=v[1]?v[1].values:null;ft=x!=null,ut=ft?x(n,1,0):{_:0};for(let T in ut)nt[T]=Yu}if(j)if(Ae=_i("table",u_,c),
He=_i("tbody",null,Ae),ce.mount(n,Ae),ft){Me=_i("thead",null,Ae,He);let x=_i("tr",null,Me);_i("th",null,x);for(var Wt in ut)_i("th",fd,x).textContent=Wt}else Jn(Ae,f_),ce.live&&Jn(Ae,h_);let At={show:!0},vn={show:!1};function Et(x,T){if(T==0&&(ft||!ce.live||s==2))return Pr;let I=[],L=_i("tr",d_,He,He.childNodes[T]);Jn(L,x.class),x.show||Jn(L,Xs);let W=_i("th",null,L);if(xe.show){let he=li(p_,W);if(T>
0){let Se=xe.width(n,T);Se&&(he.style.border=Se+"px "+xe.dash(n,T)+" "+xe.stroke(n,T)),he.style.background=xe.fill(n,T)}}let Z=li(fd,W);x.label instanceof HTMLElement?Z.appendChild(x.label):Z.textContent=x.label,T>0&&(xe.show||(Z.style.color=x.width>0?xe.stroke(n,T):xe.fill(n,T)),_t("click",W,he=>{if(de._lock)return;We(he);let Se=v.indexOf(x);if((he.ctrlKey||he.metaKey)!=ce.isolate){let De=v.some(
(Ne,Be)=>Be>0&&Be!=Se&&Ne.show);v.forEach((Ne,Be)=>{Be>0&&Di(Be,De?Be==Se?At:vn:At,!0,ln.setSeries)})}else Di(Se,{show:!x.show},!0,ln.setSeries)},!1),Oe&&_t(gd,W,he=>{de._lock||(We(he),Di(v.indexOf(x),wr,!0,ln.setSeries))},!1));for(var oe in ut){let he=_i("td",m_,L);he.textContent="--",I.push(he)}return[L,I]}let hn=new Map;function _t(x,T,I,L=!0){let W=hn.get(T)||{},Z=de.bind[x](n,T,I,L);Z&&(qs(x,
T,W[x]=Z),hn.set(T,W))}function sn(x,T,I){let L=hn.get(T)||{};for(let W in L)(x==null||W==x)&&(ku(W,T,L[W]),delete L[W]);x==null&&hn.delete(T)}let Zt=0,rn=0,O=0,Ee=0,$e=0,rt=0,ve=$e,Dt=rt,Ve=O,qe=Ee,P=0,b=0,X=0,ae=0;n.bbox={};let se=!1,_e=!1,ye=!1,ee=!1,ne=!1,fe=!1;function Ue(x,T,I){(I||x!=n.width||T!=n.height)&&F(x,T),lt(!1),ye=!0,_e=!0,An()}function F(x,T){n.width=Zt=O=x,n.height=rn=Ee=T,$e=rt=
0,Re(),Ce();let I=n.bbox;P=I.left=Hs($e*bt,.5),b=I.top=Hs(rt*bt,.5),X=I.width=Hs(O*bt,.5),ae=I.height=Hs(Ee*bt,.5)}let te=3;function le(){let x=!1,T=0;for(;!x;){T++;let I=xr(T),L=Li(T);x=T==te||I&&L,x||(F(n.width,n.height),_e=!0)}}function me({width:x,height:T}){Ue(x,T)}n.setSize=me;function Re(){let x=!1,T=!1,I=!1,L=!1;E.forEach((W,Z)=>{if(W.show&&W._show){let{side:oe,_size:he}=W,Se=oe%2,De=W.label!=
null?W.labelSize:0,Ne=he+De;Ne>0&&(Se?(O-=Ne,oe==3?($e+=Ne,L=!0):I=!0):(Ee-=Ne,oe==0?(rt+=Ne,x=!0):T=!0))}}),Pi[0]=x,Pi[1]=I,Pi[2]=T,Pi[3]=L,O-=di[1]+di[3],$e+=di[3],Ee-=di[2]+di[0],rt+=di[0]}function Ce(){let x=$e+O,T=rt+Ee,I=$e,L=rt;function W(Z,oe){switch(Z){case 1:return x+=oe,x-oe;case 2:return T+=oe,T-oe;case 3:return I-=oe,I+oe;case 0:return L-=oe,L+oe}}E.forEach((Z,oe)=>{if(Z.show&&Z._show){
let he=Z.side;Z._pos=W(he,Z._size),Z.label!=null&&(Z._lpos=W(he,Z.labelSize))}})}if(de.dataIdx==null){let x=de.hover,T=x.skip=new Set(x.skip??[]);T.add(void 0);let I=x.prox=mt(x.prox),L=x.bias??=0;de.dataIdx=(W,Z,oe,he)=>{if(Z==0)return oe;let Se=oe,De=I(W,Z,oe,he)??Ut,Ne=De>=0&&De<Ut,Be=D.ori==0?O:Ee,it=de.left,Mt=e[0],vt=e[Z];if(T.has(vt[oe])){Se=null;let dt=null,je=null,Xe;if(L==0||L==-1)for(Xe=
oe;dt==null&&Xe-- >0;)T.has(vt[Xe])||(dt=Xe);if(L==0||L==1)for(Xe=oe;je==null&&Xe++<vt.length;)T.has(vt[Xe])||(je=Xe);if(dt!=null||je!=null)if(Ne){let zt=dt==null?-1/0:U(Mt[dt],D,Be,0),Jt=je==null?1/0:U(Mt[je],D,Be,0),wn=it-zt,Pt=Jt-it;wn<=Pt?wn<=De&&(Se=dt):Pt<=De&&(Se=je)}else Se=je==null?dt:dt==null?je:oe-dt<=je-oe?dt:je}else Ne&&pn(it-U(Mt[oe],D,Be,0))>De&&(Se=null);return Se}}let We=x=>{de.event=
x};de.idxs=ue,de._lock=!1;let re=de.points;re.show=mt(re.show),re.size=mt(re.size),re.stroke=mt(re.stroke),re.width=mt(re.width),re.fill=mt(re.fill);let Ze=n.focus=cn({},i.focus||{alpha:.3},de.focus),Oe=Ze.prox>=0,Te=Oe&&re.one,Ye=[],Nt=[],yn=[];function xo(x,T){let I=re.show(n,T);if(I instanceof HTMLElement)return Jn(I,c_),Jn(I,x.class),zi(I,-10,-10,O,Ee),p.insertBefore(I,Ye[T]),I}function mr(x,T){
if(s==1||T>0){let I=s==1&&M[x.scale].time,L=x.value;x.value=I?Id(L)?Bd($,Od(L,G)):L||Q:L||bx,x.label=x.label||(I?mx:px)}if(Te||T>0){x.width=x.width==null?1:x.width,x.paths=x.paths||Ox||E_,x.fillTo=mt(x.fillTo||Rx),x.pxAlign=+yt(x.pxAlign,S),x.pxRound=Yd(x.pxAlign),x.stroke=mt(x.stroke||null),x.fill=mt(x.fill||null),x._stroke=x._fill=x._paths=x._focus=null;let I=wx(On(1,x.width),1),L=x.points=cn({},
{size:I,width:On(1,I*.2),stroke:x.stroke,space:I*2,paths:Bx,_stroke:null,_fill:null},x.points);L.show=mt(L.show),L.filter=mt(L.filter),L.fill=mt(L.fill),L.stroke=mt(L.stroke),L.paths=mt(L.paths),L.pxAlign=x.pxAlign}if(j){let I=Et(x,T);st.splice(T,0,I[0]),ze.splice(T,0,I[1]),ce.values.push(null)}if(ge){ue.splice(T,0,null);let I=null;Te?T==0&&(I=xo(x,T)):T>0&&(I=xo(x,T)),Ye.splice(T,0,I),Nt.splice(T,
0,0),yn.splice(T,0,0)}bn("addSeries",T)}function mu(x,T){T=T??v.length,x=s==1?Xu(x,T,zd,Xd):Xu(x,T,{},Wd),v.splice(T,0,x),mr(v[T],T)}n.addSeries=mu;function Aa(x){if(v.splice(x,1),j){ce.values.splice(x,1),ze.splice(x,1);let T=st.splice(x,1)[0];sn(null,T.firstChild),T.remove()}ge&&(ue.splice(x,1),Ye.splice(x,1)[0].remove(),Nt.splice(x,1),yn.splice(x,1)),bn("delSeries",x)}n.delSeries=Aa;let Pi=[!1,!1,
!1,!1];function es(x,T){if(x._show=x.show,x.show){let I=x.side%2,L=M[x.scale];L==null&&(x.scale=I?v[1].scale:y,L=M[x.scale]);let W=L.time;x.size=mt(x.size),x.space=mt(x.space),x.rotate=mt(x.rotate),bs(x.incrs)&&x.incrs.forEach(oe=>{!ws.has(oe)&&ws.set(oe,op(oe))}),x.incrs=mt(x.incrs||(L.distr==2?$_:W?_==1?K_:ex:Ws)),x.splits=mt(x.splits||(W&&L.distr==1?ie:L.distr==3?Vu:L.distr==4?xx:_x)),x.stroke=
mt(x.stroke),x.grid.stroke=mt(x.grid.stroke),x.ticks.stroke=mt(x.ticks.stroke),x.border.stroke=mt(x.border.stroke);let Z=x.values;x.values=bs(Z)&&!bs(Z[0])?mt(Z):W?bs(Z)?Fd($,Ud(Z,G)):Id(Z)?ix($,Z):Z||J:Z||gx,x.filter=mt(x.filter||(L.distr>=3&&L.log==10?Sx:L.distr==3&&L.log==2?Mx:sp)),x.font=Kd(x.font),x.labelFont=Kd(x.labelFont),x._size=x.size(n,null,T,0),x._space=x._rotate=x._incrs=x._found=x._splits=
x._values=null,x._size>0&&(Pi[T]=!0,x._el=li(r_,h))}}function ts(x,T,I,L){let[W,Z,oe,he]=I,Se=T%2,De=0;return Se==0&&(he||Z)&&(De=T==0&&!W||T==2&&!oe?dn(kd.size/3):0),Se==1&&(W||oe)&&(De=T==1&&!Z||T==3&&!he?dn(Gd.size/2):0),De}let vo=n.padding=(i.padding||[ts,ts,ts,ts]).map(x=>mt(yt(x,ts))),di=n._padding=vo.map((x,T)=>x(n,T,Pi,0)),$t,Qt=null,en=null,Ii=s==1?v[0].idxs:null,Xn=null,gs=!1;function yo(x,T){
if(e=x??[],n.data=n._data=e,s==2){$t=0;for(let I=1;I<v.length;I++)$t+=e[I][0].length}else{e.length==0&&(n.data=n._data=e=[[]]),Xn=e[0],$t=Xn.length;let I=e;if(k==2){I=e.slice();let L=I[0]=Array($t);for(let W=0;W<$t;W++)L[W]=W}n._data=e=I}if(lt(!0),bn("setData"),k==2&&(ye=!0),T!==!1){let I=D;I.auto(n,gs)?So():vs(y,I.min,I.max),ee=ee||de.left>=0,fe=!0,An()}}n.setData=yo;function So(){gs=!0;let x,T;s==
1&&($t>0?(Qt=Ii[0]=0,en=Ii[1]=$t-1,x=e[0][Qt],T=e[0][en],k==2?(x=Qt,T=en):x==T&&(k==3?[x,T]=ka(x,x,D.log,!1):k==4?[x,T]=$u(x,x,D.log,!1):D.time?T=x+dn(86400/_):[x,T]=Fa(x,T,Ju,!0))):(Qt=Ii[0]=x=null,en=Ii[1]=T=null)),vs(y,x,T)}let gr,_s,_r,A,z,K,q,Y,be,Pe;function we(x,T,I,L,W,Z){x??=pd,I??=ju,L??="butt",W??=pd,Z??="round",x!=gr&&(f.strokeStyle=gr=x),W!=_s&&(f.fillStyle=_s=W),T!=_r&&(f.lineWidth=_r=
T),Z!=z&&(f.lineJoin=z=Z),L!=K&&(f.lineCap=K=L),I!=A&&f.setLineDash(A=I)}function Ie(x,T,I,L){T!=_s&&(f.fillStyle=_s=T),x!=q&&(f.font=q=x),I!=Y&&(f.textAlign=Y=I),L!=be&&(f.textBaseline=be=L)}function Ge(x,T,I,L,W=0){if(L.length>0&&x.auto(n,gs)&&(T==null||T.min==null)){let Z=yt(Qt,0),oe=yt(en,L.length-1),he=I.min==null?S_(L,Z,oe,W,x.distr==3):[I.min,I.max];x.min=vi(x.min,I.min=he[0]),x.max=On(x.max,
I.max=he[1])}}let Je={min:null,max:null};function ht(){for(let L in M){let W=M[L];H[L]==null&&(W.min==null||H[y]!=null&&W.auto(n,gs))&&(H[L]=Je)}for(let L in M){let W=M[L];H[L]==null&&W.from!=null&&H[W.from]!=null&&(H[L]=Je)}H[y]!=null&&lt(!0);let x={};for(let L in H){let W=H[L];if(W!=null){let Z=x[L]=Ir(M[L],P_);if(W.min!=null)cn(Z,W);else if(L!=y||s==2)if($t==0&&Z.from==null){let oe=Z.range(n,null,
null,L);Z.min=oe[0],Z.max=oe[1]}else Z.min=Ut,Z.max=-Ut}}if($t>0){v.forEach((L,W)=>{if(s==1){let Z=L.scale,oe=H[Z];if(oe==null)return;let he=x[Z];if(W==0){let Se=he.range(n,he.min,he.max,Z);he.min=Se[0],he.max=Se[1],Qt=xi(he.min,e[0]),en=xi(he.max,e[0]),en-Qt>1&&(e[0][Qt]<he.min&&Qt++,e[0][en]>he.max&&en--),L.min=Xn[Qt],L.max=Xn[en]}else L.show&&L.auto&&Ge(he,oe,L,e[W],L.sorted);L.idxs[0]=Qt,L.idxs[1]=
en}else if(W>0&&L.show&&L.auto){let[Z,oe]=L.facets,he=Z.scale,Se=oe.scale,[De,Ne]=e[W],Be=x[he],it=x[Se];Be!=null&&Ge(Be,H[he],Z,De,Z.sorted),it!=null&&Ge(it,H[Se],oe,Ne,oe.sorted),L.min=oe.min,L.max=oe.max}});for(let L in x){let W=x[L],Z=H[L];if(W.from==null&&(Z==null||Z.min==null)){let oe=W.range(n,W.min==Ut?null:W.min,W.max==-Ut?null:W.max,L);W.min=oe[0],W.max=oe[1]}}}for(let L in x){let W=x[L];
if(W.from!=null){let Z=x[W.from];if(Z.min==null)W.min=W.max=null;else{let oe=W.range(n,Z.min,Z.max,L);W.min=oe[0],W.max=oe[1]}}}let T={},I=!1;for(let L in x){let W=x[L],Z=M[L];if(Z.min!=W.min||Z.max!=W.max){Z.min=W.min,Z.max=W.max;let oe=Z.distr;Z._min=oe==3?rs(Z.min):oe==4?Lu(Z.min,Z.asinh):oe==100?Z.fwd(Z.min):Z.min,Z._max=oe==3?rs(Z.max):oe==4?Lu(Z.max,Z.asinh):oe==100?Z.fwd(Z.max):Z.max,T[L]=I=
!0}}if(I){v.forEach((L,W)=>{s==2?W>0&&T.y&&(L._paths=null):T[L.scale]&&(L._paths=null)});for(let L in T)ye=!0,bn("setScale",L);ge&&de.left>=0&&(ee=fe=!0)}for(let L in H)H[L]=null}function ke(x){let T=zu(Qt-1,0,$t-1),I=zu(en+1,0,$t-1);for(;x[T]==null&&T>0;)T--;for(;x[I]==null&&I<$t-1;)I++;return[T,I]}function at(){if($t>0){let x=v.some(T=>T._focus)&&Pe!=Ze.alpha;x&&(f.globalAlpha=Pe=Ze.alpha),v.forEach(
(T,I)=>{if(I>0&&T.show&&(Ot(I,!1),Ot(I,!0),T._paths==null)){let L=Pe;Pe!=T.alpha&&(f.globalAlpha=Pe=T.alpha);let W=s==2?[0,e[I][0].length-1]:ke(e[I]);T._paths=T.paths(n,I,W[0],W[1]),Pe!=L&&(f.globalAlpha=Pe=L)}}),v.forEach((T,I)=>{if(I>0&&T.show){let L=Pe;Pe!=T.alpha&&(f.globalAlpha=Pe=T.alpha),T._paths!=null&&Rt(I,!1);{let W=T._paths!=null?T._paths.gaps:null,Z=T.points.show(n,I,Qt,en,W),oe=T.points.
filter(n,I,Z,W);(Z||oe)&&(T.points._paths=T.points.paths(n,I,Qt,en,oe),Rt(I,!0))}Pe!=L&&(f.globalAlpha=Pe=L),bn("drawSeries",I)}}),x&&(f.globalAlpha=Pe=1)}}function Ot(x,T){let I=T?v[x].points:v[x];I._stroke=I.stroke(n,x),I._fill=I.fill(n,x)}function Rt(x,T){let I=T?v[x].points:v[x],{stroke:L,fill:W,clip:Z,flags:oe,_stroke:he=I._stroke,_fill:Se=I._fill,_width:De=I.width}=I._paths;De=Ft(De*bt,3);let Ne=null,
Be=De%2/2;T&&Se==null&&(Se=De>0?"#fff":he);let it=I.pxAlign==1&&Be>0;if(it&&f.translate(Be,Be),!T){let Mt=P-De/2,vt=b-De/2,dt=X+De,je=ae+De;Ne=new Path2D,Ne.rect(Mt,vt,dt,je)}T?Fe(he,De,I.dash,I.cap,Se,L,W,oe,Z):Ct(x,he,De,I.dash,I.cap,Se,L,W,oe,Ne,Z),it&&f.translate(-Be,-Be)}function Ct(x,T,I,L,W,Z,oe,he,Se,De,Ne){let Be=!1;Se!=0&&C.forEach((it,Mt)=>{if(it.series[0]==x){let vt=v[it.series[1]],dt=e[it.
series[1]],je=(vt._paths||Io).band;bs(je)&&(je=it.dir==1?je[0]:je[1]);let Xe,zt=null;vt.show&&je&&b_(dt,Qt,en)?(zt=it.fill(n,Mt)||Z,Xe=vt._paths.clip):je=null,Fe(T,I,L,W,zt,oe,he,Se,De,Ne,Xe,je),Be=!0}}),Be||Fe(T,I,L,W,Z,oe,he,Se,De,Ne)}let fn=Lr|Hu;function Fe(x,T,I,L,W,Z,oe,he,Se,De,Ne,Be){we(x,T,I,L,W),(Se||De||Be)&&(f.save(),Se&&f.clip(Se),De&&f.clip(De)),Be?(he&fn)==fn?(f.clip(Be),Ne&&f.clip(
Ne),pt(W,oe),on(x,Z,T)):he&Hu?(pt(W,oe),f.clip(Be),on(x,Z,T)):he&Lr&&(f.save(),f.clip(Be),Ne&&f.clip(Ne),pt(W,oe),f.restore(),on(x,Z,T)):(pt(W,oe),on(x,Z,T)),(Se||De||Be)&&f.restore()}function on(x,T,I){I>0&&(T instanceof Map?T.forEach((L,W)=>{f.strokeStyle=gr=W,f.stroke(L)}):T!=null&&x&&f.stroke(T))}function pt(x,T){T instanceof Map?T.forEach((I,L)=>{f.fillStyle=_s=L,f.fill(I)}):T!=null&&x&&f.fill(
T)}function ns(x,T,I,L){let W=E[x],Z;if(L<=0)Z=[0,0];else{let oe=W._space=W.space(n,x,T,I,L),he=W._incrs=W.incrs(n,x,T,I,L,oe);Z=Wx(T,I,he,L,oe)}return W._found=Z}function an(x,T,I,L,W,Z,oe,he,Se,De){let Ne=oe%2/2;S==1&&f.translate(Ne,Ne),we(he,oe,Se,De,he),f.beginPath();let Be,it,Mt,vt,dt=W+(L==0||L==3?-Z:Z);I==0?(it=W,vt=dt):(Be=W,Mt=dt);for(let je=0;je<x.length;je++)T[je]!=null&&(I==0?Be=Mt=x[je]:
it=vt=x[je],f.moveTo(Be,it),f.lineTo(Mt,vt));f.stroke(),S==1&&f.translate(-Ne,-Ne)}function xr(x){let T=!0;return E.forEach((I,L)=>{if(!I.show)return;let W=M[I.scale];if(W.min==null){I._show&&(T=!1,I._show=!1,lt(!1));return}else I._show||(T=!1,I._show=!0,lt(!1));let Z=I.side,oe=Z%2,{min:he,max:Se}=W,[De,Ne]=ns(L,he,Se,oe==0?O:Ee);if(Ne==0)return;let Be=W.distr==2,it=I._splits=I.splits(n,L,he,Se,De,
Ne,Be),Mt=W.distr==2?it.map(Xe=>Xn[Xe]):it,vt=W.distr==2?Xn[it[1]]-Xn[it[0]]:De,dt=I._values=I.values(n,I.filter(n,Mt,L,Ne,vt),L,Ne,vt);I._rotate=Z==2?I.rotate(n,dt,L,Ne):0;let je=I._size;I._size=ci(I.size(n,dt,L,x)),je!=null&&I._size!=je&&(T=!1)}),T}function Li(x){let T=!0;return vo.forEach((I,L)=>{let W=I(n,L,Pi,x);W!=di[L]&&(T=!1),di[L]=W}),T}function is(){for(let x=0;x<E.length;x++){let T=E[x];
if(!T.show||!T._show)continue;let I=T.side,L=I%2,W,Z,oe=T.stroke(n,x),he=I==0||I==3?-1:1,[Se,De]=T._found;if(T.label!=null){let Un=T.labelGap*he,Zn=dn((T._lpos+Un)*bt);Ie(T.labelFont[0],oe,"center",I==2?"top":dd),f.save(),L==1?(W=Z=0,f.translate(Zn,dn(b+ae/2)),f.rotate((I==3?-Na:Na)/2)):(W=dn(P+X/2),Z=Zn);let Vs=np(T.label)?T.label(n,x,Se,De):T.label;f.fillText(Vs,W,Z),f.restore()}if(De==0)continue;
let Ne=M[T.scale],Be=L==0?X:ae,it=L==0?P:b,Mt=T._splits,vt=Ne.distr==2?Mt.map(Un=>Xn[Un]):Mt,dt=Ne.distr==2?Xn[Mt[1]]-Xn[Mt[0]]:Se,je=T.ticks,Xe=T.border,zt=je.show?je.size:0,Jt=dn(zt*bt),wn=dn((T.alignTo==2?T._size-zt-T.gap:T.gap)*bt),Pt=T._rotate*-Na/180,Kt=g(T._pos*bt),qn=(Jt+wn)*he,Nn=Kt+qn;Z=L==0?Nn:0,W=L==1?Nn:0;let oi=T.font[0],pi=T.align==1?Ar:T.align==2?Cu:Pt>0?Ar:Pt<0?Cu:L==0?"center":I==
3?Cu:Ar,Ui=Pt||L==1?"middle":I==2?"top":dd;Ie(oi,oe,pi,Ui);let Yn=T.font[1]*T.lineGap,ai=Mt.map(Un=>g(l(Un,Ne,Be,it))),mi=T._values;for(let Un=0;Un<mi.length;Un++){let Zn=mi[Un];if(Zn!=null){L==0?W=ai[Un]:Z=ai[Un],Zn=""+Zn;let Vs=Zn.indexOf(`
`)==-1?[Zn]:Zn.split(/\n/gm);for(let Fn=0;Fn<Vs.length;Fn++){let sd=Vs[Fn];Pt?(f.save(),f.translate(W,Z+Fn*Yn),f.rotate(Pt),f.fillText(sd,0,0),f.restore()):f.fillText(sd,W,Z+Fn*Yn)}}}je.show&&an(ai,je.filter(n,vt,x,De,dt),L,I,Kt,Jt,Ft(je.width*bt,3),je.stroke(n,x),je.dash,je.cap);let Fi=T.grid;Fi.show&&an(ai,Fi.filter(n,vt,x,De,dt),L,L==0?2:1,L==0?b:P,L==0?ae:X,Ft(Fi.width*bt,3),Fi.stroke(n,x),Fi.
dash,Fi.cap),Xe.show&&an([Kt],[1],L==0?1:0,L==0?1:2,L==1?b:P,L==1?ae:X,Ft(Xe.width*bt,3),Xe.stroke(n,x),Xe.dash,Xe.cap)}bn("drawAxes")}function lt(x){v.forEach((T,I)=>{I>0&&(T._paths=null,x&&(s==1?(T.min=null,T.max=null):T.facets.forEach(L=>{L.min=null,L.max=null})))})}let qt=!1,Dn=!1,St=[];function tn(){Dn=!1;for(let x=0;x<St.length;x++)bn(...St[x]);St.length=0}function An(){qt||(O_(zf),qt=!0)}function Ea(x,T=!1){
qt=!0,Dn=T,x(n),zf(),T&&St.length>0&&queueMicrotask(tn)}n.batch=Ea;function zf(){if(se&&(ht(),se=!1),ye&&(le(),ye=!1),_e){if(Vt(d,Ar,$e),Vt(d,"top",rt),Vt(d,Eo,O),Vt(d,Ro,Ee),Vt(p,Ar,$e),Vt(p,"top",rt),Vt(p,Eo,O),Vt(p,Ro,Ee),Vt(h,Eo,Zt),Vt(h,Ro,rn),u.width=dn(Zt*bt),u.height=dn(rn*bt),E.forEach(({_el:x,_show:T,_size:I,_pos:L,side:W})=>{if(x!=null)if(T){let Z=W===3||W===0?I:0,oe=W%2==1;Vt(x,oe?"lef\
t":"top",L-Z),Vt(x,oe?"width":"height",I),Vt(x,oe?"top":"left",oe?rt:$e),Vt(x,oe?"height":"width",oe?Ee:O),Bu(x,Xs)}else Jn(x,Xs)}),gr=_s=_r=z=K=q=Y=be=A=null,Pe=1,wo(!0),$e!=ve||rt!=Dt||O!=Ve||Ee!=qe){lt(!1);let x=O/Ve,T=Ee/qe;if(ge&&!ee&&de.left>=0){de.left*=x,de.top*=T,vr&&zi(vr,dn(de.left),0,O,Ee),yr&&zi(yr,0,dn(de.top),O,Ee);for(let I=0;I<Ye.length;I++){let L=Ye[I];L!=null&&(Nt[I]*=x,yn[I]*=T,
zi(L,ci(Nt[I]),ci(yn[I]),O,Ee))}}if(kt.show&&!ne&&kt.left>=0&&kt.width>0){kt.left*=x,kt.width*=x,kt.top*=T,kt.height*=T;for(let I in Su)Vt(br,I,kt[I])}ve=$e,Dt=rt,Ve=O,qe=Ee}bn("setSize"),_e=!1}Zt>0&&rn>0&&(f.clearRect(0,0,u.width,u.height),bn("drawClear"),w.forEach(x=>x()),bn("draw")),kt.show&&ne&&(Ra(kt),ne=!1),ge&&ee&&(zs(null,!0,!1),ee=!1),ce.show&&ce.live&&fe&&(vu(),fe=!1),a||(a=!0,n.status=1,
bn("ready")),gs=!1,qt=!1}n.redraw=(x,T)=>{ye=T||!1,x!==!1?vs(y,D.min,D.max):An()};function gu(x,T){let I=M[x];if(I.from==null){if($t==0){let L=I.range(n,T.min,T.max,x);T.min=L[0],T.max=L[1]}if(T.min>T.max){let L=T.min;T.min=T.max,T.max=L}if($t>1&&T.min!=null&&T.max!=null&&T.max-T.min<1e-16)return;x==y&&I.distr==2&&$t>0&&(T.min=xi(T.min,e[0]),T.max=xi(T.max,e[0]),T.min==T.max&&T.max++),H[x]=T,se=!0,
An()}}n.setScale=gu;let _u,xu,vr,yr,Vf,Gf,Sr,Mr,Hf,Wf,Bt,Xt,xs=!1,En=de.drag,Sn=En.x,Mn=En.y;ge&&(de.x&&(_u=li(a_,p)),de.y&&(xu=li(l_,p)),D.ori==0?(vr=_u,yr=xu):(vr=xu,yr=_u),Bt=de.left,Xt=de.top);let kt=n.select=cn({show:!0,over:!0,left:0,width:0,top:0,height:0},i.select),br=kt.show?li(o_,kt.over?p:d):null;function Ra(x,T){if(kt.show){for(let I in x)kt[I]=x[I],I in Su&&Vt(br,I,x[I]);T!==!1&&bn("s\
etSelect")}}n.setSelect=Ra;function U0(x){if(v[x].show)j&&Bu(st[x],Xs);else if(j&&Jn(st[x],Xs),ge){let I=Te?Ye[0]:Ye[x];I!=null&&zi(I,-10,-10,O,Ee)}}function vs(x,T,I){gu(x,{min:T,max:I})}function Di(x,T,I,L){T.focus!=null&&z0(x),T.show!=null&&v.forEach((W,Z)=>{Z>0&&(x==Z||x==null)&&(W.show=T.show,U0(Z),s==2?(vs(W.facets[0].scale,null,null),vs(W.facets[1].scale,null,null)):vs(W.scale,null,null),An())}),
I!==!1&&bn("setSeries",x,T),L&&To("setSeries",n,x,T)}n.setSeries=Di;function F0(x,T){cn(C[x],T)}function O0(x,T){x.fill=mt(x.fill||null),x.dir=yt(x.dir,-1),T=T??C.length,C.splice(T,0,x)}function B0(x){x==null?C.length=0:C.splice(x,1)}n.addBand=O0,n.setBand=F0,n.delBand=B0;function k0(x,T){v[x].alpha=T,ge&&Ye[x]!=null&&(Ye[x].style.opacity=T),j&&st[x]&&(st[x].style.opacity=T)}let ss,ys,ks,wr={focus:!0};
function z0(x){if(x!=ks){let T=x==null,I=Ze.alpha!=1;v.forEach((L,W)=>{if(s==1||W>0){let Z=T||W==0||W==x;L._focus=T?null:Z,I&&k0(W,Z?1:Ze.alpha)}}),ks=x,I&&An()}}j&&Oe&&_t(_d,Ae,x=>{de._lock||(We(x),ks!=null&&Di(null,wr,!0,ln.setSeries))});function Ni(x,T,I){let L=M[T];I&&(x=x/bt-(L.ori==1?rt:$e));let W=O;L.ori==1&&(W=Ee,x=W-x),L.dir==-1&&(x=W-x);let Z=L._min,oe=L._max,he=x/W,Se=Z+(oe-Z)*he,De=L.distr;
return De==3?Cr(10,Se):De==4?T_(Se,L.asinh):De==100?L.bwd(Se):Se}function V0(x,T){let I=Ni(x,y,T);return xi(I,e[0],Qt,en)}n.valToIdx=x=>xi(x,e[0]),n.posToIdx=V0,n.posToVal=Ni,n.valToPos=(x,T,I)=>M[T].ori==0?r(x,M[T],I?X:O,I?P:0):o(x,M[T],I?ae:Ee,I?b:0),n.setCursor=(x,T,I)=>{Bt=x.left,Xt=x.top,zs(null,T,I)};function Xf(x,T){Vt(br,Ar,kt.left=x),Vt(br,Eo,kt.width=T)}function qf(x,T){Vt(br,"top",kt.top=
x),Vt(br,Ro,kt.height=T)}let Mo=D.ori==0?Xf:qf,bo=D.ori==1?Xf:qf;function G0(){if(j&&ce.live)for(let x=s==2?1:0;x<v.length;x++){if(x==0&&ft)continue;let T=ce.values[x],I=0;for(let L in T)ze[x][I++].firstChild.nodeValue=T[L]}}function vu(x,T){if(x!=null&&(x.idxs?x.idxs.forEach((I,L)=>{ue[L]=I}):C_(x.idx)||ue.fill(x.idx),ce.idx=ue[0]),j&&ce.live){for(let I=0;I<v.length;I++)(I>0||s==1&&!ft)&&H0(I,ue[I]);
G0()}fe=!1,T!==!1&&bn("setLegend")}n.setLegend=vu;function H0(x,T){let I=v[x],L=x==0&&k==2?Xn:e[x],W;ft?W=I.values(n,x,T)??nt:(W=I.value(n,T==null?null:L[T],x,T),W=W==null?nt:{_:W}),ce.values[x]=W}function zs(x,T,I){Hf=Bt,Wf=Xt,[Bt,Xt]=de.move(n,Bt,Xt),de.left=Bt,de.top=Xt,ge&&(vr&&zi(vr,dn(Bt),0,O,Ee),yr&&zi(yr,0,dn(Xt),O,Ee));let L,W=Qt>en;ss=Ut,ys=null;let Z=D.ori==0?O:Ee,oe=D.ori==1?O:Ee;if(Bt<
0||$t==0||W){L=de.idx=null;for(let he=0;he<v.length;he++){let Se=Ye[he];Se!=null&&zi(Se,-10,-10,O,Ee)}Oe&&Di(null,wr,!0,x==null&&ln.setSeries),ce.live&&(ue.fill(L),fe=!0)}else{let he,Se,De;s==1&&(he=D.ori==0?Bt:Xt,Se=Ni(he,y),L=de.idx=xi(Se,e[0],Qt,en),De=U(e[0][L],D,Z,0));let Ne=-10,Be=-10,it=0,Mt=0,vt=!0,dt="",je="";for(let Xe=s==2?1:0;Xe<v.length;Xe++){let zt=v[Xe],Jt=ue[Xe],wn=Jt==null?null:s==
1?e[Xe][Jt]:e[Xe][1][Jt],Pt=de.dataIdx(n,Xe,L,Se),Kt=Pt==null?null:s==1?e[Xe][Pt]:e[Xe][1][Pt];if(fe=fe||Kt!=wn||Pt!=Jt,ue[Xe]=Pt,Xe>0&&zt.show){let qn=Pt==null?-10:Pt==L?De:U(s==1?e[0][Pt]:e[Xe][0][Pt],D,Z,0),Nn=Kt==null?-10:V(Kt,s==1?M[zt.scale]:M[zt.facets[1].scale],oe,0);if(Oe&&Kt!=null){let oi=D.ori==1?Bt:Xt,pi=pn(Ze.dist(n,Xe,Pt,Nn,oi));if(pi<ss){let Ui=Ze.bias;if(Ui!=0){let Yn=Ni(oi,zt.scale),
ai=Kt>=0?1:-1,mi=Yn>=0?1:-1;mi==ai&&(mi==1?Ui==1?Kt>=Yn:Kt<=Yn:Ui==1?Kt<=Yn:Kt>=Yn)&&(ss=pi,ys=Xe)}else ss=pi,ys=Xe}}if(fe||Te){let oi,pi;D.ori==0?(oi=qn,pi=Nn):(oi=Nn,pi=qn);let Ui,Yn,ai,mi,Fi,Un,Zn=!0,Vs=re.bbox;if(Vs!=null){Zn=!1;let Fn=Vs(n,Xe);ai=Fn.left,mi=Fn.top,Ui=Fn.width,Yn=Fn.height}else ai=oi,mi=pi,Ui=Yn=re.size(n,Xe);if(Un=re.fill(n,Xe),Fi=re.stroke(n,Xe),Te)Xe==ys&&ss<=Ze.prox&&(Ne=ai,
Be=mi,it=Ui,Mt=Yn,vt=Zn,dt=Un,je=Fi);else{let Fn=Ye[Xe];Fn!=null&&(Nt[Xe]=ai,yn[Xe]=mi,wd(Fn,Ui,Yn,Zn),Md(Fn,Un,Fi),zi(Fn,ci(ai),ci(mi),O,Ee))}}}}if(Te){let Xe=Ze.prox,zt=ks==null?ss<=Xe:ss>Xe||ys!=ks;if(fe||zt){let Jt=Ye[0];Jt!=null&&(Nt[0]=Ne,yn[0]=Be,wd(Jt,it,Mt,vt),Md(Jt,dt,je),zi(Jt,ci(Ne),ci(Be),O,Ee))}}}if(kt.show&&xs)if(x!=null){let[he,Se]=ln.scales,[De,Ne]=ln.match,[Be,it]=x.cursor.sync.scales,
Mt=x.cursor.drag;if(Sn=Mt._x,Mn=Mt._y,Sn||Mn){let{left:vt,top:dt,width:je,height:Xe}=x.select,zt=x.scales[Be].ori,Jt=x.posToVal,wn,Pt,Kt,qn,Nn,oi=he!=null&&De(he,Be),pi=Se!=null&&Ne(Se,it);oi&&Sn?(zt==0?(wn=vt,Pt=je):(wn=dt,Pt=Xe),Kt=M[he],qn=U(Jt(wn,Be),Kt,Z,0),Nn=U(Jt(wn+Pt,Be),Kt,Z,0),Mo(vi(qn,Nn),pn(Nn-qn))):Mo(0,Z),pi&&Mn?(zt==1?(wn=vt,Pt=je):(wn=dt,Pt=Xe),Kt=M[Se],qn=V(Jt(wn,it),Kt,oe,0),Nn=
V(Jt(wn+Pt,it),Kt,oe,0),bo(vi(qn,Nn),pn(Nn-qn))):bo(0,oe)}else Mu()}else{let he=pn(Hf-Vf),Se=pn(Wf-Gf);if(D.ori==1){let it=he;he=Se,Se=it}Sn=En.x&&he>=En.dist,Mn=En.y&&Se>=En.dist;let De=En.uni;De!=null?Sn&&Mn&&(Sn=he>=De,Mn=Se>=De,!Sn&&!Mn&&(Se>he?Mn=!0:Sn=!0)):En.x&&En.y&&(Sn||Mn)&&(Sn=Mn=!0);let Ne,Be;Sn&&(D.ori==0?(Ne=Sr,Be=Bt):(Ne=Mr,Be=Xt),Mo(vi(Ne,Be),pn(Be-Ne)),Mn||bo(0,oe)),Mn&&(D.ori==1?
(Ne=Sr,Be=Bt):(Ne=Mr,Be=Xt),bo(vi(Ne,Be),pn(Be-Ne)),Sn||Mo(0,Z)),!Sn&&!Mn&&(Mo(0,0),bo(0,0))}if(En._x=Sn,En._y=Mn,x==null){if(I){if(id!=null){let[he,Se]=ln.scales;ln.values[0]=he!=null?Ni(D.ori==0?Bt:Xt,he):null,ln.values[1]=Se!=null?Ni(D.ori==1?Bt:Xt,Se):null}To(Pu,n,Bt,Xt,O,Ee,L)}if(Oe){let he=I&&ln.setSeries,Se=Ze.prox;ks==null?ss<=Se&&Di(ys,wr,!0,he):ss>Se?Di(null,wr,!0,he):ys!=ks&&Di(ys,wr,!0,
he)}}fe&&(ce.idx=L,vu()),T!==!1&&bn("setCursor")}let Ss=null;Object.defineProperty(n,"rect",{get(){return Ss==null&&wo(!1),Ss}});function wo(x=!1){x?Ss=null:(Ss=p.getBoundingClientRect(),bn("syncRect",Ss))}function Yf(x,T,I,L,W,Z,oe){de._lock||xs&&x!=null&&x.movementX==0&&x.movementY==0||(yu(x,T,I,L,W,Z,oe,!1,x!=null),x!=null?zs(null,!0,!0):zs(T,!0,!1))}function yu(x,T,I,L,W,Z,oe,he,Se){if(Ss==null&&
wo(!1),We(x),x!=null)I=x.clientX-Ss.left,L=x.clientY-Ss.top;else{if(I<0||L<0){Bt=-10,Xt=-10;return}let[De,Ne]=ln.scales,Be=T.cursor.sync,[it,Mt]=Be.values,[vt,dt]=Be.scales,[je,Xe]=ln.match,zt=T.axes[0].side%2==1,Jt=D.ori==0?O:Ee,wn=D.ori==1?O:Ee,Pt=zt?Z:W,Kt=zt?W:Z,qn=zt?L:I,Nn=zt?I:L;if(vt!=null?I=je(De,vt)?l(it,M[De],Jt,0):-10:I=Jt*(qn/Pt),dt!=null?L=Xe(Ne,dt)?l(Mt,M[Ne],wn,0):-10:L=wn*(Nn/Kt),
D.ori==1){let oi=I;I=L,L=oi}}Se&&(T==null||T.cursor.event.type==Pu)&&((I<=1||I>=O-1)&&(I=Hs(I,O)),(L<=1||L>=Ee-1)&&(L=Hs(L,Ee))),he?(Vf=I,Gf=L,[Sr,Mr]=de.move(n,I,L)):(Bt=I,Xt=L)}let Su={width:0,height:0,left:0,top:0};function Mu(){Ra(Su,!1)}let Zf,$f,Jf,Kf;function jf(x,T,I,L,W,Z,oe){xs=!0,Sn=Mn=En._x=En._y=!1,yu(x,T,I,L,W,Z,oe,!0,!1),x!=null&&(_t(Iu,Fu,Qf,!1),To(md,n,Sr,Mr,O,Ee,null));let{left:he,
top:Se,width:De,height:Ne}=kt;Zf=he,$f=Se,Jf=De,Kf=Ne}function Qf(x,T,I,L,W,Z,oe){xs=En._x=En._y=!1,yu(x,T,I,L,W,Z,oe,!1,!0);let{left:he,top:Se,width:De,height:Ne}=kt,Be=De>0||Ne>0,it=Zf!=he||$f!=Se||Jf!=De||Kf!=Ne;if(Be&&it&&Ra(kt),En.setScale&&Be&&it){let Mt=he,vt=De,dt=Se,je=Ne;if(D.ori==1&&(Mt=Se,vt=Ne,dt=he,je=De),Sn&&vs(y,Ni(Mt,y),Ni(Mt+vt,y)),Mn)for(let Xe in M){let zt=M[Xe];Xe!=y&&zt.from==
null&&zt.min!=Ut&&vs(Xe,Ni(dt+je,Xe),Ni(dt,Xe))}Mu()}else de.lock&&(de._lock=!de._lock,zs(T,!0,x!=null));x!=null&&(sn(Iu,Fu),To(Iu,n,Bt,Xt,O,Ee,null))}function W0(x,T,I,L,W,Z,oe){if(de._lock)return;We(x);let he=xs;if(xs){let Se=!0,De=!0,Ne=10,Be,it;D.ori==0?(Be=Sn,it=Mn):(Be=Mn,it=Sn),Be&&it&&(Se=Bt<=Ne||Bt>=O-Ne,De=Xt<=Ne||Xt>=Ee-Ne),Be&&Se&&(Bt=Bt<Sr?0:O),it&&De&&(Xt=Xt<Mr?0:Ee),zs(null,!0,!0),xs=
!1}Bt=-10,Xt=-10,ue.fill(null),zs(null,!0,!0),he&&(xs=he)}function ed(x,T,I,L,W,Z,oe){de._lock||(We(x),So(),Mu(),x!=null&&To(xd,n,Bt,Xt,O,Ee,null))}function td(){E.forEach(Xx),Ue(n.width,n.height,!0)}qs(Ua,Rr,td);let Tr={};Tr.mousedown=jf,Tr.mousemove=Yf,Tr.mouseup=Qf,Tr.dblclick=ed,Tr.setSeries=(x,T,I,L)=>{let W=ln.match[2];I=W(n,T,I),I!=-1&&Di(I,L,!0,!1)},ge&&(_t(md,p,jf),_t(Pu,p,Yf),_t(gd,p,x=>{
We(x),wo(!1)}),_t(_d,p,W0),_t(xd,p,ed),Wu.add(n),n.syncRect=wo);let Ca=n.hooks=i.hooks||{};function bn(x,T,I){Dn?St.push([x,T,I]):x in Ca&&Ca[x].forEach(L=>{L.call(null,n,T,I)})}(i.plugins||[]).forEach(x=>{for(let T in x.hooks)Ca[T]=(Ca[T]||[]).concat(x.hooks[T])});let nd=(x,T,I)=>I,ln=cn({key:null,setSeries:!1,filters:{pub:Cd,sub:Cd},scales:[y,v[1]?v[1].scale:null],match:[Pd,Pd,nd],values:[null,null]},
de.sync);ln.match.length==2&&ln.match.push(nd),de.sync=ln;let id=ln.key,bu=Ap(id);function To(x,T,I,L,W,Z,oe){ln.filters.pub(x,T,I,L,W,Z,oe)&&bu.pub(x,T,I,L,W,Z,oe)}bu.sub(n);function X0(x,T,I,L,W,Z,oe){ln.filters.sub(x,T,I,L,W,Z,oe)&&Tr[x](null,T,I,L,W,Z,oe)}n.pub=X0;function q0(){bu.unsub(n),Wu.delete(n),hn.clear(),ku(Ua,Rr,td),c.remove(),Ae?.remove(),bn("destroy")}n.destroy=q0;function wu(){bn(
"init",i,e),yo(e||i.data,!1),H[y]?gu(y,H[y]):So(),ne=kt.show&&(kt.width>0||kt.height>0),ee=fe=!0,Ue(i.width,i.height)}return v.forEach(mr),E.forEach(es),t?t instanceof HTMLElement?(t.appendChild(c),wu()):t(n,wu):wu(),n}Rn.assign=cn;Rn.fmtNum=Ku;Rn.rangeNum=Fa;Rn.rangeLog=ka;Rn.rangeAsinh=$u;Rn.orient=Zs;Rn.pxRatio=bt;Rn.join=F_;Rn.fmtDate=Qu,Rn.tzDate=Y_;Rn.sync=Ap;{Rn.addGap=Cx,Rn.clipGaps=Ga;let i=Rn.
paths={points:Lp};i.linear=Np,i.stepped=Lx,i.bars=Dx,i.spline=Ux}var[qx,Yx]=[300,92],Bp={stroke:"#8391a9",font:"10px system-ui",ticks:{show:!1},grid:{stroke:"#ffffff0d",width:1}},qa=class{value=pe("output");needle=pe("i",{className:"needle"});element;chart;constructor(e,t){this.element=pe("figure",{ariaLabel:e},pe("figcaption",{},pe("span",{},e),this.value));let n={width:qx,height:Yx,padding:[6,14,0,0],legend:{show:!1},cursor:{show:!1},scales:{x:{time:!1}},axes:[
{...Bp,size:18,gap:3,space:70,values:(s,r)=>r.map(ud)},{...Bp,size:38,gap:3,space:20,values:(s,r)=>r.map(cd)}],series:[{},{stroke:"#6cb6ff",fill:"#6cb6ff1f",width:1.5,points:{show:!1}}]};this.chart=new Rn(n,[[],[]],this.element),this.chart.over.append(this.needle),this.chart.over.onclick=({offsetX:s})=>t(this.chart.posToVal(s,"x"))}show(e,t){this.chart.setData([e,t])}mark(e){let[t,n]=this.chart.data,
[s,r]=[t[0],t[t.length-1]];this.value.textContent=ki(n[t.lastIndexOf(e)]??null),this.needle.style.left=`${100*(e-s)/(r-s||1)}%`}};var Zx=["messages","motions"];function kp(i){let[e,t]=[pe("div"),pe("div")],n=new Map,s,r=()=>i.readings.findLast(({at:a})=>a<=i.time),o=()=>{s=r();let a=(c,u="")=>c.map(([f,h])=>Bi(u+f.replaceAll("_"," "),ki(h)));if(!s){$n(e,Oi("Nothing has happened yet."));return}$n(e,...a(s.counts),...a(s.labels,"sent: "),Oi(`As of ${gi(s.at)}.`));for(let c of n.values())c.mark(s.at)},l=(a,c)=>{let u=`${a}/${c}`,
f=n.get(u)??new qa(c,d=>i.send({type:"seek",time:d}));n.has(u)||t.append(f.element),n.set(u,f);let{readings:h}=i;f.show(h.map(({at:d})=>d),h.map(d=>d[a].find(p=>p[0]===c)?.[1]??null))};return i.on("readings",()=>{let{metrics:a,counts:c}=i.readings[i.readings.length-1];for(let[u]of a)l("metrics",u);for(let[u,f]of c)f&&Zx.includes(u)&&l("counts",u);o()}),i.on("frame",()=>r()===s||o()),o(),Ms("Figure\
s",t,e)}var $x={paused:"Paused",running:"Running",idle:"Nothing left to do",ended:"Ended",failed:"Failed"},zp={connecting:"Connecting",silent:"Not answering",lost:"Disconnected",closed:"Exited"};function Vp(i,e){let t=pe("h1"),n=pe("span",{className:"badge",role:"status"},zp.connecting);i.on(["status","health"],()=>{let{hello:r,status:o,health:l}=i;t.textContent=r?.title??"",n.dataset.state=l==="open"?o?.
phase:l,l!=="open"?n.textContent=zp[l]:r?.is_recording&&o?.phase!=="failed"?n.textContent="Recording":o&&(n.textContent=$x[o.phase])});let s=[pe("img",{src:"icon.svg",alt:""}),pe("b",{},"Myriad")];return pe("header",{},...s,t,n,pe("nav",{ariaLabel:"Window"},...e))}var Jx=[["Click","Select"],["Right click","Open the menu"],["Double click","Centre"],["Drag, arrows","Turn"],["Right drag, Shift + drag","Pan"],["Wheel, + and -","Zoom"],["Esc","Close, or select nothing"]],Ya=class{constructor(e){this.actions=e}actions;element=pe("dialog",{ariaLabel:"Help",onclick:()=>this.element.close()});toggle(){if(this.element.open){this.element.close();return}let e=(n,s,r)=>pe(
"li",{},n,pe("span",{},s),r&&pe("kbd",{},r)),t=[...this.actions.all.keys()].filter(n=>n.isShown?.()??!0);this.element.replaceChildren(pe("h2",{},"Controls"),pe("ul",{},...t.map(n=>e(Eu(n),n.name,Au(n)))),pe("h2",{},"On the picture"),pe("ul",{},...Jx.map(([n,s])=>e(new Text,s,n)))),this.element.showModal()}};function Fr(i,e){return pe("button",{className:"link",onclick:()=>i.send({type:"select",id:e})},`#${e}`)}function Za(i,e){return pe("button",{className:"link time",onclick:()=>i.send({type:"seek",time:e})},gi(e))}var Do=class{constructor(e,t){this.session=e;this.namesRobots=t}session;namesRobots;element=pe("ol",{className:"lines"});show(e){let{element:t,session:n}=this,s=t.scrollHeight-t.scrollTop-
t.clientHeight<8,r=({at:o,id:l,text:a})=>pe("li",{},Za(n,o),this.namesRobots&&Fr(n,l),pe("span",{},a));$n(t,...e.map(r)),s&&(t.scrollTop=t.scrollHeight)}};function Gp(i){let e=new Do(i,!0),t=Object.assign(Ms("Log",e.element),{hidden:!0});return i.on("log",({lines:n})=>{t.hidden=n.length===0,e.show(n)}),t}function Wp(i,{noun:e}){let t=pe("input",{placeholder:"Find by id",ariaLabel:"Find by id",inputMode:"numeric"});t.onkeydown=({key:u})=>{let f=t.value.trim().replace("#","");if(u==="Enter"){if(!/^\d{1,19}$/.test(f))return i.notify(`An id is a whole number, not "${f}".`,!0);i.send({type:"select",id:f.replace(/^0+\B/,"")}),t.value="",t.blur()}};let[n,s,r]=["Facts","Ports","Program state"].map(u=>pe("\
div",{role:"group",ariaLabel:u})),o=new Do(i,!1),l=new Set,a=u=>{let f=u?.details;$n(n,...u?Kx(u):[Oi(`Click a ${e} to look inside it. Right-click for its menu.`)]);let h=f?.ports.filter(({number:p})=>p>=0)??[];$n(s,...Hp("Ports",h.length>0?[pe("div",{className:"ports"},...h.map(c))]:[]));let d=f?.state.map(p=>Xp(p,"",l))??[];$n(r,...Hp("Program state",u&&!f?[Oi(u.no_details)]:d)),o.show(u?.lines??
[])},c=({number:u,peer:f})=>pe("span",{},pe("small",{},String(u)),f==="0"?"free":Fr(i,f));return i.on("selection",({robot:u})=>a(u)),a(null),Ms("Selection",t,n,s,r,o.element)}function Hp(i,e){return e.length>0?[pe("h3",{},i),...e]:[]}function Kx({id:i,cell:e,color:t,number:n,details:s}){let r=pe("i",{className:"swatch"});return r.style.background=Ru(t),[Bi("id",pe("b",{},i)),Bi("position",e.join("\
,")),Bi("colour",r,Ru(t)),...n===null?[]:[Bi("number",String(n))],...s?.facts.map(({name:o,value:l})=>Bi(o,l))??[]]}function Xp({name:i,value:e,children:t},n,s){if(!t)return Bi(i,e);let r=`${n}/${i}`,o=t.map(a=>Xp(a,r,s)),l=pe("details",{open:!s.has(r)},pe("summary",{},Bi(i,e)),...o);return l.ontoggle=()=>l.open?s.delete(r):s.add(r),l}var $a=class{element=pe("div",{className:"menu",role:"menu",hidden:!0});list=null;items=[];constructor(){addEventListener("pointerdown",({target:e})=>this.element.contains(e)||this.close()),this.element.oncontextmenu=e=>e.preventDefault(),this.element.tabIndex=-1,this.element.onkeydown=({key:e})=>{let t=[...this.element.querySelectorAll("button:enabled")],n=t.indexOf(document.activeElement);e==="E\
scape"&&this.close(),e==="ArrowDown"&&t[(n+1)%t.length].focus(),e==="ArrowUp"&&t.at(Math.max(n,0)-1)?.focus()}}open({clientX:e,clientY:t},n){let{element:s}=this;this.list=n,s.hidden=!1,this.refresh(),s.style.left=`${Math.max(0,Math.min(e+8,innerWidth-s.offsetWidth))}px`,s.style.top=`${Math.max(0,Math.min(t+8,innerHeight-s.offsetHeight))}px`,s.focus()}refresh(){if(!this.list)return;this.items=[...this.
list(),{name:"Cancel",run:()=>{}}];let e=this.items.map(({name:t,obstacle:n},s)=>pe("button",{role:"menuitem",disabled:!!n,title:n??"",onpointerenter:()=>this.items[s].preview?.(!n),onpointerleave:()=>this.items[s].preview?.(!1),onclick:()=>{this.close(),this.items[s].run()}},t));$n(this.element,...e)}close(){for(let e of this.items)e.preview?.(!1);this.list=null,this.element.hidden=!0}};var qp={news:4e3,error:9e3},jx=4,Qx={connecting:"",open:"",silent:"The simulator is not answering; it may be at a breakpoint. You can still look around the last scene.",lost:"The connection is lost. This is the last scene; the page goes on when the simulator is back.",closed:"The simulator has exited. This is its last scene."};function Yp(i){let e=pe("div",{className:"notices",role:"log",ariaLabel:"\
Notices"});return i.on("notice",({text:t,is_error:n})=>{let s=pe("p",{className:n?"error":""},t);e.append(s),e.children.length>jx&&e.firstChild?.remove(),setTimeout(()=>s.remove(),n?qp.error:qp.news)}),e}function Zp(i){let e=pe("p",{className:"banner",role:"alert",hidden:!0});return i.on(["status","health"],()=>{let t=[Qx[i.health],i.status?.failure].filter(Boolean).join(`
`);e.textContent!==t&&(e.textContent=t),e.hidden=t===""}),e}var ev=12e6,tv=6e4,Ja=class{constructor(e,t){this.screen=e;this.session=t}screen;session;recorder=null;get isFilming(){return this.recorder!==null}async photograph(){this.download(await this.screen.photograph())}toggleFilming(){if(this.recorder){this.recorder.stop(),this.recorder=null;return}let e=this.screen.canvas.captureStream(),t=new MediaRecorder(e,{videoBitsPerSecond:ev}),n=[],s=setInterval(
()=>this.screen.theatre.invalidate(),200);t.ondataavailable=({data:r})=>n.push(r),t.onstop=()=>{clearInterval(s);for(let r of e.getTracks())r.stop();this.download(new Blob(n,{type:n[0]?.type}))},t.start(),this.recorder=t,this.screen.theatre.invalidate()}download(e){if(!e?.size){this.session.notify("The browser gave no picture. Try again.",!0);return}let n=`myriad_${new Date().toTimeString().slice(
0,8).replaceAll(":","_")}.${/png|mp4/.exec(e.type)?.[0]??"webm"}`,s=URL.createObjectURL(e);pe("a",{href:s,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(s),tv),this.session.notify(`Saved ${n} among your downloads.`)}};function oh(i,e,t){i.hello&&i.send({type:"save",view:{...i.hello.stage.view,...t.view(),window:e.pictureSize}})}function $p(i){(document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen()).catch(()=>i.notify("The browser does not allow full screen here.",!0))}function Jp(i,e,t){let n=new Ja(e,i);return[{name:"Centre on the selection, or frame all",icon:"center",
keys:["z"],run:()=>t()?.center()},{name:"White background",icon:"contrast",keys:["b"],isOn:()=>e.isPaper,run:()=>{e.isPaper=!e.isPaper,e.paint()}},{name:"Keep the file's window size",icon:"size",isShown:()=>e.size!==null,isOn:()=>e.keepsSize,run:()=>{e.keepsSize=!e.keepsSize,e.fit()}},{name:"Screenshot",icon:"camera",keys:["s"],run:()=>n.photograph()},{name:"Video capture",icon:"video",keys:["S"],
isOn:()=>n.isFilming,run:()=>n.toggleFilming()},{name:"Save the world",icon:"save",obstacle:()=>Ts(i)||(i.status?.is_live?"":i.hello?.no_rerun??""),run:()=>{let s=t();s&&oh(i,e,s)}}]}function Ts(i){return i.isConnected?"":"the simulator is not answering"}var Ka=2e3;function Kp(i){let e=pe("input",{type:"range",min:"0",max:String(Ka),value:"0",ariaLabel:"Timeline"}),t=pe("div",{className:"marks"}),n=[],s={first:0,length:0},r=!1,o=a=>s.length>0?(a-s.first)/s.length:0,l=()=>{if(i.status&&!r){let{first:a,last:c}=i.status;s={first:a,length:Math.max(c,i.time)-a},e.valueAsNumber=o(i.time)*Ka}e.disabled=!i.isConnected,e.ariaValueText=gi(i.time),e.style.setProperty(
"--done",`${100*e.valueAsNumber/Ka}%`),n.forEach(({at:a},c)=>{let u=t.children[c];u.hidden=a<s.first,u.style.left=`${100*Math.min(o(a),1)}%`})};e.oninput=()=>{i.send({type:"seek",time:s.first+s.length*e.valueAsNumber/Ka})},e.onpointerdown=()=>{r=!0};for(let a of["pointerup","pointercancel"])addEventListener(a,()=>{r=!1});return i.on("commands",a=>{n=a.commands;let c=({at:u,line:f})=>pe("i",{title:`${f}\
, at ${gi(u)}`,onclick:()=>i.send({type:"seek",time:u})});t.replaceChildren(...n.map(c))}),i.on(["frame","status","commands","health"],l),pe("div",{className:"timeline"},t,e)}var jp=Array.from({length:28},(i,e)=>+`${[1,2,5][e%3]}e${Math.floor(e/3)-6}`);function nv(i){return i===0?0:jp.find(e=>e>i)??0}function iv(i){return jp.findLast(e=>i===0||e<i)??i}function Qp(i,e){let t=(...d)=>e.buttons(d.map(p=>({obstacle:()=>Ts(i),...p}))),n=()=>i.status?.is_playing??!1,s=d=>{i.status&&(i.status.speed=d(i.status.speed),i.send({type:"speed",speed:i.status.speed}))},r=d=>{s(()=>d),
i.send({type:"play"})},o=t({name:"Step back",icon:"back",keys:[","],run:()=>i.send({type:"step",back:!0})},{name:"Play or pause",icon:()=>n()?"pause":"play",keys:[" "],run:()=>i.send({type:n()?"pause":"play"})},{name:"Step to the next event",icon:"forward",keys:["."],run:()=>i.send({type:"step"})});o[1].classList.add("primary");let[l,a,c,...u]=t({name:"Go to the latest",icon:"end",keys:["End"],isOn:()=>i.
status?.is_live??!1,run:()=>i.send({type:"live"})},{name:"Slower",icon:"minus",keys:["PageDown"],run:()=>s(iv)},{name:"Faster",icon:"plus",keys:["PageUp"],run:()=>s(nv)},{name:"Run in real time",icon:"clock",keys:["r"],run:()=>r(1)},{name:"Run flat out",icon:"fast",keys:["R"],run:()=>r(0)}),f=pe("output",{className:"clock",ariaLabel:"Time",ariaLive:"off"}),h=pe("output",{className:"speed",ariaLabel:"\
Speed"});return i.on("frame",({time:d})=>{f.textContent=gi(d)}),i.on("status",d=>{h.textContent=hd(d.speed)}),pe("footer",{},...o,f,Kp(i),l,pe("hr"),a,h,c,...u)}function em(i,e){let t=pe("button",{className:"text"});t.onclick=()=>i.send({type:"why",cancel:i.why!==null});let n=pe("div"),s=Object.assign(Ms("Why?",t,n),{hidden:!0});i.on(["selection","story","health"],()=>{s.hidden=!i.robot,t.title=i.hello?.no_rerun||Ts(i),t.disabled=t.title!=="",t.textContent=i.why?"Hide":"Trace its last change"}),i.on("story",a=>n.replaceChildren(...a?r(a):[]));function r({
story:a,error:c,at:u}){if(!a)return[Oi(c||"Running again, with tracing on\u2026")];let f=ki(a.causes.length+a.skipped),h=a.change?`Its last change (${a.change}) ends this chain of ${f} events:`:`It has not changed by ${gi(u)}.`,d=a.earlier>0?`, after ${ki(a.earlier)} earlier ones`:"";return[Oi(h),o(a),pe("h3",{},`Messages${d}`),l(a)]}function o({causes:a,skipped:c,skipped_at:u}){let f=a.flatMap(({
at:h,id:d,kind:p,text:S},g)=>{let v=pe("li",{onpointerenter:()=>e.point(g),onpointerleave:()=>e.point(-1)},Za(i,h),Fr(i,d),pe("span",{},`${p} ${S}`));return c>0&&g===u?[pe("li",{},`\u2026 ${ki(c)} more \u2026`),v]:[v]});return pe("ol",{className:"lines chain",ariaLabel:"Causes"},...f)}function l(a){if(a.messages.length===0)return Oi("It has sent and got none.");let c=a.messages.map(({at:u,is_sent:f,
port:h,peer:d,text:p})=>pe("li",{title:`on port ${h}`},Za(i,u),f?"to":"from",Fr(i,d),pe("span",{},p)));return pe("ol",{className:"lines",ariaLabel:"Messages"},...c)}return s}var Em=0,Uh=1,Rm=2;var sa=1,Cm=2,co=3,Fs=0,Gn=1,fi=2,or=0,uo=1,Fh=2,Oh=3,Bh=4,Pm=5;var ar=100,Im=101,Lm=102,Dm=103,Nm=104,Um=200,Fm=201,Om=202,Bm=203,kh=204,zh=205,km=206,zm=207,Vm=208,Gm=209,Hm=210,Wm=211,Xm=212,qm=213,Ym=214,Al=0,El=1,Rl=2,Qr=3,Cl=4,Pl=5,Il=6,Ll=7,Vh=0,Zm=1,$m=2,Ji=0,Gh=1,Hh=2,Wh=3,Xh=4,qh=5,Yh=6,Zh=7;var $h=300,ds=301,Os=302,ra=303,oa=304,Dl=1e3,Hi=1001,Nl=1002,Yt=1003,nc=1004;var Jh=1005;var Tn=1006,Jm=1007;var lr=1008;var si=1009,Kh=1010,jh=1011,ho=1012,ic=1013,Ti=1014,Wn=1015,Ai=1016,sc=1017,rc=1018,cr=1020,Qh=35902,ef=35899,tf=1021,nf=1022,Ei=1023,Xi=1026,Ki=1027,sf=1028,oc=1029,Bs=1030,ac=1031;var lc=1033,aa=33776,la=33777,ca=33778,ua=33779,cc=35840,uc=35841,hc=35842,fc=35843,dc=36196,pc=37492,mc=37496,gc=37488,_c=37489,ha=37490,xc=37491,vc=37808,yc=37809,Sc=37810,Mc=37811,bc=37812,wc=37813,Tc=37814,Ac=37815,Ec=37816,Rc=37817,Cc=37818,Pc=37819,Ic=37820,Lc=37821,Dc=36492,Nc=36494,Uc=36495,Fc=36283,Oc=36284,fa=36285,Bc=36286;var zo=2300,Ul=2301,wl=2302,Ch=2303,Ph=2400,Ih=2401,Lh=2402;var Km=3200;var rf=0,jm=1,ps="",ti="srgb",Vo="srgb-linear",Go="linear",Tt="srgb";var Tl=7680;var Qm=519,eg=512,tg=513,ng=514,da=515,ig=516,sg=517,of=518,af=519,rg=35044;var pa="300 es",hi=2e3,Ho=2001;function sv(i){for(let e=i.length-1;e>=0;--e)if(i[e]>=65535)return!0;return!1}var rv={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(rv.Float16Array=Float16Array);function ov(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function Wo(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function og(){let i=Wo("canvas");return i.style.display="block",i}var tm={},eo=null;function lf(...i){let e="THREE."+i.shift();eo?eo("log",e,...i):console.log(e,...i)}function ag(i){let e=i[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=i[1];t&&t.isStackTrace?i[0]+=" "+t.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function et(...i){i=ag(i);let e="THREE."+i.shift();if(eo)eo("warn",e,...i);else{let t=i[0];
t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...i)}}function Qe(...i){i=ag(i);let e="THREE."+i.shift();if(eo)eo("error",e,...i);else{let t=i[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...i)}}function Wi(...i){let e=i.join(" ");e in tm||(tm[e]=!0,et(...i))}function lg(i,e,t){return new Promise(function(n,s){function r(){switch(i.clientWaitSync(e,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:s();break;case i.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:n()}}setTimeout(r,t)})}var cg={[Al]:Al,[Rl]:Il,[Cl]:Cl,[Qr]:Pl,[El]:El,[Il]:Rl,[Ll]:Ll,[Pl]:Qr},qi=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===
void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let s=n[e];if(s!==void 0){let r=s.indexOf(t);r!==-1&&s.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let s=n.
slice(0);for(let r=0,o=s.length;r<o;r++)s[r].call(this,e);e.target=null}}},Pn=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","\
40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","\
90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","\
e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],nm=1234567,Bo=Math.PI/180,to=180/Math.PI;function fo(){let i=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(Pn[i&255]+Pn[i>>8&255]+Pn[i>>16&255]+Pn[i>>24&255]+"-"+Pn[e&
255]+Pn[e>>8&255]+"-"+Pn[e>>16&15|64]+Pn[e>>24&255]+"-"+Pn[t&63|128]+Pn[t>>8&255]+"-"+Pn[t>>16&255]+Pn[t>>24&255]+Pn[n&255]+Pn[n>>8&255]+Pn[n>>16&255]+Pn[n>>24&255]).toLowerCase()}function ot(i,e,t){return Math.max(e,Math.min(t,i))}function cf(i,e){return(i%e+e)%e}function av(i,e,t,n,s){return n+(i-e)*(s-n)/(t-e)}function lv(i,e,t){return i!==e?(t-i)/(e-i):0}function ko(i,e,t){return(1-t)*i+t*e}function cv(i,e,t,n){
return ko(i,e,1-Math.exp(-t*n))}function uv(i,e=1){return e-Math.abs(cf(i,e*2)-e)}function hv(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*(3-2*i))}function fv(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*i*(i*(i*6-15)+10))}function dv(i,e){return i+Math.floor(Math.random()*(e-i+1))}function pv(i,e){return i+Math.random()*(e-i)}function mv(i){return i*(.5-Math.random())}function gv(i){i!==void 0&&
(nm=i);let e=nm+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function _v(i){return i*Bo}function xv(i){return i*to}function vv(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function yv(i){return Math.pow(2,Math.ceil(Math.log2(i)))}function ma(i){return Math.pow(2,Math.floor(Math.log2(i)))}function Sv(i,e,t,n,s){let r=Math.
cos,o=Math.sin,l=r(t/2),a=o(t/2),c=r((e+n)/2),u=o((e+n)/2),f=r((e-n)/2),h=o((e-n)/2),d=r((n-e)/2),p=o((n-e)/2);switch(s){case"XYX":i.set(l*u,a*f,a*h,l*c);break;case"YZY":i.set(a*h,l*u,a*f,l*c);break;case"ZXZ":i.set(a*f,a*h,l*u,l*c);break;case"XZX":i.set(l*u,a*p,a*d,l*c);break;case"YXY":i.set(a*d,l*u,a*p,l*c);break;case"ZYZ":i.set(a*p,a*d,l*u,l*c);break;default:et("MathUtils: .setQuaternionFromProp\
erEuler() encountered an unknown order: "+s)}}function uf(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function ug(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)
return i;let t=uf(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/t,-1)}function hg(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=uf(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*t)}var ri={DEG2RAD:Bo,RAD2DEG:to,generateUUID:fo,clamp:ot,euclideanModulo:cf,
mapLinear:av,inverseLerp:lv,lerp:ko,damp:cv,pingpong:uv,smoothstep:hv,smootherstep:fv,randInt:dv,randFloat:pv,randFloatSpread:mv,seededRandom:gv,degToRad:_v,radToDeg:xv,isPowerOfTwo:vv,ceilPowerOfTwo:yv,floorPowerOfTwo:ma,setQuaternionFromProperEuler:Sv,normalize:hg,denormalize:ug},tt=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){
this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:
return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.
x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,s=e.elements;return this.x=s[0]*t+s[3]*n+s[6],
this.y=s[1]*t+s[4]*n+s[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=ot(this.x,e.x,t.x),this.y=ot(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=ot(this.x,e,t),this.y=ot(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(
ot(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.
x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(
ot(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*
n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),s=Math.sin(t),r=this.x-e.x,o=this.y-e.y;return this.x=r*n-o*s+e.x,this.y=r*s+o*n+e.y,this}random(){return this.x=Math.random(),this.y=
Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},kn=class{constructor(e=0,t=0,n=0,s=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=s}static slerpFlat(e,t,n,s,r,o,l){let a=n[s+0],c=n[s+1],u=n[s+2],f=n[s+3],h=r[o+0],d=r[o+1],p=r[o+2],S=r[o+3];if(f!==S||a!==h||c!==d||u!==p){let g=a*h+c*d+u*p+f*S;g<0&&(h=-h,d=-d,p=-p,S=-S,g=-g);let _=1-l;if(g<.9995){let v=Math.acos(g),
E=Math.sin(v);_=Math.sin(_*v)/E,l=Math.sin(l*v)/E,a=a*_+h*l,c=c*_+d*l,u=u*_+p*l,f=f*_+S*l}else{a=a*_+h*l,c=c*_+d*l,u=u*_+p*l,f=f*_+S*l;let v=1/Math.sqrt(a*a+c*c+u*u+f*f);a*=v,c*=v,u*=v,f*=v}}e[t]=a,e[t+1]=c,e[t+2]=u,e[t+3]=f}static multiplyQuaternionsFlat(e,t,n,s,r,o){let l=n[s],a=n[s+1],c=n[s+2],u=n[s+3],f=r[o],h=r[o+1],d=r[o+2],p=r[o+3];return e[t]=l*p+u*f+a*d-c*h,e[t+1]=a*p+u*h+c*f-l*d,e[t+2]=c*
p+u*d+l*h-a*f,e[t+3]=u*p-l*f-a*h-c*d,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,s){return this._x=e,this._y=t,this._z=n,this._w=s,this._onChangeCallback(),this}clone(){
return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,s=e._y,r=e._z,o=e._order,l=Math.cos,a=Math.sin,c=l(n/2),u=l(s/2),f=l(r/2),h=a(n/2),d=a(s/2),p=a(r/2);switch(o){case"XYZ":this._x=h*u*f+c*d*p,this._y=c*d*f-h*u*p,this._z=c*u*p+h*d*f,this._w=c*u*f-h*d*p;break;case"YX\
Z":this._x=h*u*f+c*d*p,this._y=c*d*f-h*u*p,this._z=c*u*p-h*d*f,this._w=c*u*f+h*d*p;break;case"ZXY":this._x=h*u*f-c*d*p,this._y=c*d*f+h*u*p,this._z=c*u*p+h*d*f,this._w=c*u*f-h*d*p;break;case"ZYX":this._x=h*u*f-c*d*p,this._y=c*d*f+h*u*p,this._z=c*u*p-h*d*f,this._w=c*u*f+h*d*p;break;case"YZX":this._x=h*u*f+c*d*p,this._y=c*d*f+h*u*p,this._z=c*u*p-h*d*f,this._w=c*u*f-h*d*p;break;case"XZY":this._x=h*u*f-
c*d*p,this._y=c*d*f-h*u*p,this._z=c*u*p+h*d*f,this._w=c*u*f+h*d*p;break;default:et("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,s=Math.sin(n);return this._x=e.x*s,this._y=e.y*s,this._z=e.z*s,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],s=t[4],r=t[8],
o=t[1],l=t[5],a=t[9],c=t[2],u=t[6],f=t[10],h=n+l+f;if(h>0){let d=.5/Math.sqrt(h+1);this._w=.25/d,this._x=(u-a)*d,this._y=(r-c)*d,this._z=(o-s)*d}else if(n>l&&n>f){let d=2*Math.sqrt(1+n-l-f);this._w=(u-a)/d,this._x=.25*d,this._y=(s+o)/d,this._z=(r+c)/d}else if(l>f){let d=2*Math.sqrt(1+l-n-f);this._w=(r-c)/d,this._x=(s+o)/d,this._y=.25*d,this._z=(a+u)/d}else{let d=2*Math.sqrt(1+f-n-l);this._w=(o-s)/
d,this._x=(r+c)/d,this._y=(a+u)/d,this._z=.25*d}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.
abs(ot(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let s=Math.min(1,t/n);return this.slerp(e,s),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*
this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.
multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,l=t._x,a=t._y,c=t._z,u=t._w;return this._x=n*u+o*l+s*c-r*a,this._y=s*u+o*a+r*l-n*c,this._z=r*u+o*c+n*a-s*l,this._w=o*u-n*l-s*a-r*c,this._onChangeCallback(),this}slerp(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,l=this.dot(e);l<0&&(n=-n,s=-s,r=-r,o=-o,l=-l);let a=1-t;if(l<.9995){let c=Math.acos(l),u=Math.sin(c);a=Math.sin(
a*c)/u,t=Math.sin(t*c)/u,this._x=this._x*a+n*t,this._y=this._y*a+s*t,this._z=this._z*a+r*t,this._w=this._w*a+o*t,this._onChangeCallback()}else this._x=this._x*a+n*t,this._y=this._y*a+s*t,this._z=this._z*a+r*t,this._w=this._w*a+o*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),s=Math.
sqrt(1-n),r=Math.sqrt(n);return this.set(s*Math.sin(e),s*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){
return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},B=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===
void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.
x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.
z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){
return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(im.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(im.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6]*s,this.y=r[1]*t+r[4]*n+r[7]*s,this.z=r[2]*t+r[5]*n+r[8]*s,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){
let t=this.x,n=this.y,s=this.z,r=e.elements,o=1/(r[3]*t+r[7]*n+r[11]*s+r[15]);return this.x=(r[0]*t+r[4]*n+r[8]*s+r[12])*o,this.y=(r[1]*t+r[5]*n+r[9]*s+r[13])*o,this.z=(r[2]*t+r[6]*n+r[10]*s+r[14])*o,this}applyQuaternion(e){let t=this.x,n=this.y,s=this.z,r=e.x,o=e.y,l=e.z,a=e.w,c=2*(o*s-l*n),u=2*(l*t-r*s),f=2*(r*n-o*t);return this.x=t+a*c+o*f-l*u,this.y=n+a*u+l*c-r*f,this.z=s+a*f+r*u-o*c,this}project(e){
return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[4]*n+r[8]*s,this.y=r[1]*t+r[5]*n+r[9]*s,this.z=r[2]*t+r[6]*n+r[10]*s,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,
this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=ot(this.x,e.x,t.x),this.y=ot(this.y,e.y,t.y),this.z=ot(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=ot(this.x,
e,t),this.y=ot(this.y,e,t),this.z=ot(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(ot(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.
y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.
abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){
let n=e.x,s=e.y,r=e.z,o=t.x,l=t.y,a=t.z;return this.x=s*a-r*l,this.y=r*o-n*a,this.z=n*l-s*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return ah.copy(this).projectOnVector(e),this.sub(ah)}reflect(e){return this.sub(ah.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*
e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(ot(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,s=this.z-e.z;return t*t+n*n+s*s}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){
let s=Math.sin(t)*e;return this.x=s*Math.sin(n),this.y=Math.cos(t)*e,this.z=s*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(
e,0).length(),n=this.setFromMatrixColumn(e,1).length(),s=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=s,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.
x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.
random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},ah=new B,im=new kn,Ke=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,s,r,o,l,a,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,l,a,c)}set(e,t,n,s,r,o,l,a,c){let u=this.elements;return u[0]=e,u[1]=s,u[2]=l,u[3]=
t,u[4]=r,u[5]=a,u[6]=n,u[7]=o,u[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.
set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,s=t.elements,r=this.elements,o=n[0],l=n[3],a=n[6],c=n[1],u=n[4],f=n[7],h=n[2],d=n[5],p=n[8],S=s[0],g=s[3],_=s[6],v=s[1],E=s[4],M=s[7],C=s[2],y=s[5],m=s[8];return r[0]=o*S+l*v+a*C,r[3]=o*g+l*E+a*y,r[6]=o*_+
l*M+a*m,r[1]=c*S+u*v+f*C,r[4]=c*g+u*E+f*y,r[7]=c*_+u*M+f*m,r[2]=h*S+d*v+p*C,r[5]=h*g+d*E+p*y,r[8]=h*_+d*M+p*m,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],l=e[5],a=e[6],c=e[7],u=e[8];return t*o*u-t*l*c-n*r*u+n*l*a+s*r*c-s*o*a}invert(){let e=this.elements,
t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],l=e[5],a=e[6],c=e[7],u=e[8],f=u*o-l*c,h=l*a-u*r,d=c*r-o*a,p=t*f+n*h+s*d;if(p===0)return this.set(0,0,0,0,0,0,0,0,0);let S=1/p;return e[0]=f*S,e[1]=(s*c-u*n)*S,e[2]=(l*n-s*o)*S,e[3]=h*S,e[4]=(u*t-s*a)*S,e[5]=(s*r-l*t)*S,e[6]=d*S,e[7]=(n*a-c*t)*S,e[8]=(o*t-n*r)*S,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=
t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,s,r,o,l){let a=Math.cos(r),c=Math.sin(r);return this.set(n*a,n*c,-n*(a*o+c*l)+o+e,-s*c,s*a,-s*(-c*o+a*l)+l+t,0,0,1),this}scale(e,t){return Wi("Matri\
x3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(lh.makeScale(e,t)),this}rotate(e){return Wi("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(lh.makeRotation(-e)),this}translate(e,t){return Wi("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(lh.makeTranslation(e,t)),this}makeTranslation(e,t){return e.
isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<9;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){
let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},lh=new Ke,sm=new Ke().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),rm=new Ke().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,
1.0569715);function Mv(){let i={enabled:!0,workingColorSpace:Vo,spaces:{},convert:function(s,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===Tt&&(s.r=fs(s.r),s.g=fs(s.g),s.b=fs(s.b)),this.spaces[r].primaries!==this.spaces[o].primaries&&(s.applyMatrix3(this.spaces[r].toXYZ),s.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===Tt&&(s.r=jr(s.r),s.g=jr(s.g),s.b=jr(
s.b))),s},workingToColorSpace:function(s,r){return this.convert(s,this.workingColorSpace,r)},colorSpaceToWorking:function(s,r){return this.convert(s,r,this.workingColorSpace)},getPrimaries:function(s){return this.spaces[s].primaries},getTransfer:function(s){return s===ps?Go:this.spaces[s].transfer},getToneMappingMode:function(s){return this.spaces[s].outputColorSpaceConfig.toneMappingMode||"standa\
rd"},getLuminanceCoefficients:function(s,r=this.workingColorSpace){return s.fromArray(this.spaces[r].luminanceCoefficients)},define:function(s){Object.assign(this.spaces,s)},_getMatrix:function(s,r,o){return s.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(s){return this.spaces[s].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(s=this.
workingColorSpace){return this.spaces[s].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[Vo]:{primaries:e,whitePoint:n,transfer:Go,toXYZ:sm,fromXYZ:rm,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:ti},outputColorSpaceConfig:{drawingBufferColorSpace:ti}},[ti]:{primaries:e,whitePoint:n,transfer:Tt,toXYZ:sm,
fromXYZ:rm,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:ti}}}),i}var gt=Mv();function fs(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function jr(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var Or,Fl=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof
HTMLCanvasElement)n=e;else{Or===void 0&&(Or=Wo("canvas")),Or.width=e.width,Or.height=e.height;let s=Or.getContext("2d");e instanceof ImageData?s.putImageData(e,0,0):s.drawImage(e,0,0,e.width,e.height),n=Or}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&
e instanceof ImageBitmap){let t=Wo("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let s=n.getImageData(0,0,e.width,e.height),r=s.data;for(let o=0;o<r.length;o++)r[o]=fs(r[o]/255)*255;return n.putImageData(s,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.
floor(fs(t[n]/255)*255):t[n]=fs(t[n]);return{data:t,width:e.width,height:e.height}}else return et("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},bv=0,no=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:bv++}),this.uuid=fo(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<
"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},
s=this.data;if(s!==null){let r;if(Array.isArray(s)){r=[];for(let o=0,l=s.length;o<l;o++)s[o].isDataTexture?r.push(ch(s[o].image)):r.push(ch(s[o]))}else r=ch(s);n.url=r}return t||(e.images[this.uuid]=n),n}};function ch(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?Fl.
getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(et("Texture: Unable to serialize Texture."),{})}var wv=0,uh=new B,zn=class i extends qi{constructor(e=i.DEFAULT_IMAGE,t=i.DEFAULT_MAPPING,n=Hi,s=Hi,r=Tn,o=lr,l=Ei,a=si,c=i.DEFAULT_ANISOTROPY,u=ps){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:wv++}),this.uuid=fo(),this.name="",this.source=new no(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=s,this.magFilter=r,this.minFilter=o,this.anisotropy=c,this.
format=l,this.internalFormat=null,this.type=a,this.offset=new tt(0,0),this.repeat=new tt(1,1),this.center=new tt(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Ke,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=u,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,
this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(uh).x}get height(){return this.source.getSize(uh).y}get depth(){return this.source.getSize(uh).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.
offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.
wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,
this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,
this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){et(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){et(`Texture.setValues(): property '${t}' does not exist.`);continue}s&&n&&s.isVector2&&n.isVector2||s&&n&&s.isVector3&&n.isVector3||s&&n&&s.isMatrix3&&n.isMatrix3?s.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&
e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],
format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).
length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==$h)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case Dl:e.x=e.x-Math.floor(e.x);break;case Hi:e.x=e.x<0?0:1;break;case Nl:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.
wrapT){case Dl:e.y=e.y-Math.floor(e.y);break;case Hi:e.y=e.y<0?0:1;break;case Nl:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};zn.DEFAULT_IMAGE=null;zn.DEFAULT_MAPPING=$h;zn.DEFAULT_ANISOTROPY=1;var Lt=class{static{
this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,s=1){this.x=e,this.y=t,this.z=n,this.w=s}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,s){return this.x=e,this.y=t,this.z=n,this.w=s,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){
return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){
return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.
y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){
let t=this.x,n=this.y,s=this.z,r=this.w,o=e.elements;return this.x=o[0]*t+o[4]*n+o[8]*s+o[12]*r,this.y=o[1]*t+o[5]*n+o[9]*s+o[13]*r,this.z=o[2]*t+o[6]*n+o[10]*s+o[14]*r,this.w=o[3]*t+o[7]*n+o[11]*s+o[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=ot(e.w,-1,1);this.w=2*Math.acos(t);
let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,s,r,a=e.elements,c=a[0],u=a[4],f=a[8],h=a[1],d=a[5],p=a[9],S=a[2],g=a[6],_=a[10];if(Math.abs(u-h)<.01&&Math.abs(f-S)<.01&&Math.abs(p-g)<.01){if(Math.abs(u+h)<.1&&Math.abs(f+S)<.1&&Math.abs(p+g)<.1&&Math.abs(c+d+_-3)<.1)return this.set(1,0,0,0),this;
t=Math.PI;let E=(c+1)/2,M=(d+1)/2,C=(_+1)/2,y=(u+h)/4,m=(f+S)/4,w=(p+g)/4;return E>M&&E>C?E<.01?(n=0,s=.707106781,r=.707106781):(n=Math.sqrt(E),s=y/n,r=m/n):M>C?M<.01?(n=.707106781,s=0,r=.707106781):(s=Math.sqrt(M),n=y/s,r=w/s):C<.01?(n=.707106781,s=.707106781,r=0):(r=Math.sqrt(C),n=m/r,s=w/r),this.set(n,s,r,t),this}let v=Math.sqrt((g-p)*(g-p)+(f-S)*(f-S)+(h-u)*(h-u));return Math.abs(v)<.001&&(v=1),
this.x=(g-p)/v,this.y=(f-S)/v,this.z=(h-u)/v,this.w=Math.acos((c+d+_-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(
this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=ot(this.x,e.x,t.x),this.y=ot(this.y,e.y,t.y),this.z=ot(this.z,e.z,t.z),this.w=ot(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=ot(this.x,e,t),this.y=ot(this.y,e,t),this.z=ot(this.z,e,t),this.w=ot(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(ot(n,e,t))}floor(){return this.
x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=
Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.
abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.
w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.
random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Ol=class extends qi{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:Tn,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,
storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new Lt(0,0,e,t),this.scissorTest=!1,this.viewport=new Lt(0,0,e,t),this.textures=[];let s=n.count;for(let r=0;r<s;r++)this.textures[r]=new zn({width:e,height:t,depth:n.depth}),this.textures[r].isRenderTargetTexture=
!0,this.textures[r].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,
this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:Tn,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==
void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=
e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.
renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let r=0,o=this.textures.length;r<o;r++){let l=this.textures[r],a=l.images?l.images[0]:l.image;a.width=e,a.height=t,a.depth=n,l.isData3DTexture!==!0&&
(l.isArrayTexture=a.depth>1)}let s=this._depthTexture;this.textures.length===0&&s!==null&&s.renderTarget===this&&(s.image.width=e,s.image.height=t,s.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,
this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let s=Object.assign({},e.textures[t].image);this.textures[t].source=new no(s)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,
this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,
this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},Vn=class extends Ol{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},Xo=class extends zn{constructor(e=null,t=1,n=1,s=1){super(null),this.
isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=Yt,this.minFilter=Yt,this.wrapR=Hi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var Bl=class extends zn{constructor(e=null,t=1,n=1,s=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=Yt,this.minFilter=Yt,this.wrapR=Hi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var Ht=class i{static{this.prototype.isMatrix4=!0}constructor(e,t,n,s,r,o,l,a,c,u,f,h,d,p,S,g){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,l,a,c,u,f,h,d,p,S,g)}set(e,t,n,s,r,o,l,a,c,u,f,h,d,p,S,g){let _=this.elements;return _[0]=e,_[4]=t,_[8]=n,_[12]=s,_[1]=r,_[5]=o,_[9]=l,_[13]=a,_[2]=c,_[6]=u,_[10]=f,_[14]=h,_[3]=d,_[7]=p,_[11]=S,_[15]=g,this}identity(){return this.
set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=
n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,
0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,s=1/Br.setFromMatrixColumn(e,0).length(),r=1/Br.setFromMatrixColumn(e,1).length(),o=1/Br.setFromMatrixColumn(e,2).length();return t[0]=n[0]*s,t[1]=n[1]*s,t[2]=n[2]*s,t[3]=0,t[4]=n[4]*r,t[5]=n[5]*r,t[6]=n[6]*r,t[7]=0,t[8]=n[8]*o,t[9]=n[9]*o,t[10]=n[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=
0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,s=e.y,r=e.z,o=Math.cos(n),l=Math.sin(n),a=Math.cos(s),c=Math.sin(s),u=Math.cos(r),f=Math.sin(r);if(e.order==="XYZ"){let h=o*u,d=o*f,p=l*u,S=l*f;t[0]=a*u,t[4]=-a*f,t[8]=c,t[1]=d+p*c,t[5]=h-S*c,t[9]=-l*a,t[2]=S-h*c,t[6]=p+d*c,t[10]=o*a}else if(e.order==="YXZ"){let h=a*u,d=a*f,p=c*u,S=c*f;t[0]=h+S*l,t[4]=p*l-d,t[8]=o*c,t[1]=o*f,t[5]=o*
u,t[9]=-l,t[2]=d*l-p,t[6]=S+h*l,t[10]=o*a}else if(e.order==="ZXY"){let h=a*u,d=a*f,p=c*u,S=c*f;t[0]=h-S*l,t[4]=-o*f,t[8]=p+d*l,t[1]=d+p*l,t[5]=o*u,t[9]=S-h*l,t[2]=-o*c,t[6]=l,t[10]=o*a}else if(e.order==="ZYX"){let h=o*u,d=o*f,p=l*u,S=l*f;t[0]=a*u,t[4]=p*c-d,t[8]=h*c+S,t[1]=a*f,t[5]=S*c+h,t[9]=d*c-p,t[2]=-c,t[6]=l*a,t[10]=o*a}else if(e.order==="YZX"){let h=o*a,d=o*c,p=l*a,S=l*c;t[0]=a*u,t[4]=S-h*f,
t[8]=p*f+d,t[1]=f,t[5]=o*u,t[9]=-l*u,t[2]=-c*u,t[6]=d*f+p,t[10]=h-S*f}else if(e.order==="XZY"){let h=o*a,d=o*c,p=l*a,S=l*c;t[0]=a*u,t[4]=-f,t[8]=c*u,t[1]=h*f+S,t[5]=o*u,t[9]=d*f-p,t[2]=p*f-d,t[6]=l*u,t[10]=S*f+h}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(Tv,e,Av)}lookAt(e,t,n){let s=this.elements;return Qn.subVectors(e,t),Qn.
lengthSq()===0&&(Qn.z=1),Qn.normalize(),As.crossVectors(n,Qn),As.lengthSq()===0&&(Math.abs(n.z)===1?Qn.x+=1e-4:Qn.z+=1e-4,Qn.normalize(),As.crossVectors(n,Qn)),As.normalize(),ja.crossVectors(Qn,As),s[0]=As.x,s[4]=ja.x,s[8]=Qn.x,s[1]=As.y,s[5]=ja.y,s[9]=Qn.y,s[2]=As.z,s[6]=ja.z,s[10]=Qn.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){
let n=e.elements,s=t.elements,r=this.elements,o=n[0],l=n[4],a=n[8],c=n[12],u=n[1],f=n[5],h=n[9],d=n[13],p=n[2],S=n[6],g=n[10],_=n[14],v=n[3],E=n[7],M=n[11],C=n[15],y=s[0],m=s[4],w=s[8],N=s[12],R=s[1],D=s[5],k=s[9],U=s[13],V=s[2],H=s[6],$=s[10],G=s[14],ie=s[3],J=s[7],Q=s[11],ue=s[15];return r[0]=o*y+l*R+a*V+c*ie,r[4]=o*m+l*D+a*H+c*J,r[8]=o*w+l*k+a*$+c*Q,r[12]=o*N+l*U+a*G+c*ue,r[1]=u*y+f*R+h*V+d*ie,
r[5]=u*m+f*D+h*H+d*J,r[9]=u*w+f*k+h*$+d*Q,r[13]=u*N+f*U+h*G+d*ue,r[2]=p*y+S*R+g*V+_*ie,r[6]=p*m+S*D+g*H+_*J,r[10]=p*w+S*k+g*$+_*Q,r[14]=p*N+S*U+g*G+_*ue,r[3]=v*y+E*R+M*V+C*ie,r[7]=v*m+E*D+M*H+C*J,r[11]=v*w+E*k+M*$+C*Q,r[15]=v*N+E*U+M*G+C*ue,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=
e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[12],o=e[1],l=e[5],a=e[9],c=e[13],u=e[2],f=e[6],h=e[10],d=e[14],p=e[3],S=e[7],g=e[11],_=e[15],v=a*d-c*h,E=l*d-c*f,M=l*h-a*f,C=o*d-c*u,y=o*h-a*u,m=o*f-l*u;return t*(S*v-g*E+_*M)-n*(p*v-g*C+_*y)+s*(p*E-S*C+_*m)-r*(p*M-S*y+g*m)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[1],o=e[5],l=e[9],a=e[2],c=e[6],
u=e[10];return t*(o*u-l*c)-n*(r*u-l*a)+s*(r*c-o*a)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let s=this.elements;return e.isVector3?(s[12]=e.x,s[13]=e.y,s[14]=e.z):(s[12]=e,s[13]=t,s[14]=n),this}invert(){let e=this.elements,t=e[0],
n=e[1],s=e[2],r=e[3],o=e[4],l=e[5],a=e[6],c=e[7],u=e[8],f=e[9],h=e[10],d=e[11],p=e[12],S=e[13],g=e[14],_=e[15],v=t*l-n*o,E=t*a-s*o,M=t*c-r*o,C=n*a-s*l,y=n*c-r*l,m=s*c-r*a,w=u*S-f*p,N=u*g-h*p,R=u*_-d*p,D=f*g-h*S,k=f*_-d*S,U=h*_-d*g,V=v*U-E*k+M*D+C*R-y*N+m*w;if(V===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let H=1/V;return e[0]=(l*U-a*k+c*D)*H,e[1]=(s*k-n*U-r*D)*H,e[2]=(S*m-g*y+_*C)*H,e[3]=
(h*y-f*m-d*C)*H,e[4]=(a*R-o*U-c*N)*H,e[5]=(t*U-s*R+r*N)*H,e[6]=(g*M-p*m-_*E)*H,e[7]=(u*m-h*M+d*E)*H,e[8]=(o*k-l*R+c*w)*H,e[9]=(n*R-t*k-r*w)*H,e[10]=(p*y-S*M+_*v)*H,e[11]=(f*M-u*y-d*v)*H,e[12]=(l*N-o*D-a*w)*H,e[13]=(t*D-n*N+s*w)*H,e[14]=(S*E-p*C-g*v)*H,e[15]=(u*C-f*E+h*v)*H,this}scale(e){let t=this.elements,n=e.x,s=e.y,r=e.z;return t[0]*=n,t[4]*=s,t[8]*=r,t[1]*=n,t[5]*=s,t[9]*=r,t[2]*=n,t[6]*=s,t[10]*=
r,t[3]*=n,t[7]*=s,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],s=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,s))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.
set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),s=Math.sin(t),r=1-n,o=e.x,l=e.y,a=e.z,c=r*o,u=r*l;return this.set(c*o+n,c*l-s*a,c*a+s*l,0,c*l+s*a,u*l+n,u*a-s*
o,0,c*a-s*l,u*a+s*o,r*a*a+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,s,r,o){return this.set(1,n,r,0,e,1,o,0,t,s,1,0,0,0,0,1),this}compose(e,t,n){let s=this.elements,r=t._x,o=t._y,l=t._z,a=t._w,c=r+r,u=o+o,f=l+l,h=r*c,d=r*u,p=r*f,S=o*u,g=o*f,_=l*f,v=a*c,E=a*u,M=a*f,C=n.x,y=n.y,m=n.z;return s[0]=(1-(S+_))*C,s[1]=(d+M)*C,s[2]=(p-E)*C,s[3]=
0,s[4]=(d-M)*y,s[5]=(1-(h+_))*y,s[6]=(g+v)*y,s[7]=0,s[8]=(p+E)*m,s[9]=(g-v)*m,s[10]=(1-(h+S))*m,s[11]=0,s[12]=e.x,s[13]=e.y,s[14]=e.z,s[15]=1,this}decompose(e,t,n){let s=this.elements;e.x=s[12],e.y=s[13],e.z=s[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),t.identity(),this;let o=Br.set(s[0],s[1],s[2]).length(),l=Br.set(s[4],s[5],s[6]).length(),a=Br.set(s[8],s[9],s[10]).length();r<
0&&(o=-o),yi.copy(this);let c=1/o,u=1/l,f=1/a;return yi.elements[0]*=c,yi.elements[1]*=c,yi.elements[2]*=c,yi.elements[4]*=u,yi.elements[5]*=u,yi.elements[6]*=u,yi.elements[8]*=f,yi.elements[9]*=f,yi.elements[10]*=f,t.setFromRotationMatrix(yi),n.x=o,n.y=l,n.z=a,this}makePerspective(e,t,n,s,r,o,l=hi,a=!1){let c=this.elements,u=2*r/(t-e),f=2*r/(n-s),h=(t+e)/(t-e),d=(n+s)/(n-s),p,S;if(a)p=r/(o-r),S=o*
r/(o-r);else if(l===hi)p=-(o+r)/(o-r),S=-2*o*r/(o-r);else if(l===Ho)p=-o/(o-r),S=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+l);return c[0]=u,c[4]=0,c[8]=h,c[12]=0,c[1]=0,c[5]=f,c[9]=d,c[13]=0,c[2]=0,c[6]=0,c[10]=p,c[14]=S,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,n,s,r,o,l=hi,a=!1){let c=this.elements,u=2/(t-e),f=2/(n-s),h=-(t+e)/(t-
e),d=-(n+s)/(n-s),p,S;if(a)p=1/(o-r),S=o/(o-r);else if(l===hi)p=-2/(o-r),S=-(o+r)/(o-r);else if(l===Ho)p=-1/(o-r),S=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+l);return c[0]=u,c[4]=0,c[8]=0,c[12]=h,c[1]=0,c[5]=f,c[9]=0,c[13]=d,c[2]=0,c[6]=0,c[10]=p,c[14]=S,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<
16;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},Br=new B,yi=new Ht,Tv=new B(0,0,0),
Av=new B(1,1,1),As=new B,ja=new B,Qn=new B,om=new Ht,am=new kn,Ps=class i{constructor(e=0,t=0,n=0,s=i.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=s}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this.
_order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,s=this._order){return this._x=e,this._y=t,this._z=n,this._order=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let s=e.elements,
r=s[0],o=s[4],l=s[8],a=s[1],c=s[5],u=s[9],f=s[2],h=s[6],d=s[10];switch(t){case"XYZ":this._y=Math.asin(ot(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-u,d),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(h,c),this._z=0);break;case"YXZ":this._x=Math.asin(-ot(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(l,d),this._z=Math.atan2(a,c)):(this._y=Math.atan2(-f,r),this._z=0);break;case"ZXY":this._x=
Math.asin(ot(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(-f,d),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(a,r));break;case"ZYX":this._y=Math.asin(-ot(f,-1,1)),Math.abs(f)<.9999999?(this._x=Math.atan2(h,d),this._z=Math.atan2(a,r)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(ot(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-u,c),this._y=Math.atan2(-f,
r)):(this._x=0,this._y=Math.atan2(l,d));break;case"XZY":this._z=Math.asin(-ot(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(h,c),this._y=Math.atan2(l,r)):(this._x=Math.atan2(-u,d),this._y=0);break;default:et("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return om.makeRotationFromQuaternion(
e),this.setFromRotationMatrix(om,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return am.setFromEuler(this),this.setFromQuaternion(am,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=
this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Ps.DEFAULT_ORDER="XYZ";var qo=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.
mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},Ev=0,lm=new B,kr=new kn,as=new Ht,Qa=new B,No=new B,Rv=new B,Cv=new kn,cm=new B(1,0,0),um=new B(0,1,0),hm=new B(0,0,1),fm={type:"added"},Pv={type:"removed"},zr={type:"childadded",child:null},hh={type:"childremoved",child:null},fh=!0,dh=!0,Yi=class i extends qi{constructor(){super(),
this.isObject3D=!0,Object.defineProperty(this,"id",{value:Ev++}),this.uuid=fo(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let e=new B,t=new Ps,n=new kn,s=new B(1,1,1);function r(){n.setFromEuler(t,!1)}function o(){t.setFromQuaternion(n,void 0,!1)}t._onChange(r),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,
value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:s},modelViewMatrix:{value:new Ht},normalMatrix:{value:new Ke}}),this.matrix=new Ht,this.matrixWorld=new Ht,this.matrixAutoUpdate=fh,this.matrixWorldAutoUpdate=dh,this.matrixWorldNeedsUpdate=!1,this.layers=new qo,this.visible=!0,this.castShadow=!1,this.
receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,
this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.
copy(e)}rotateOnAxis(e,t){return kr.setFromAxisAngle(e,t),this.quaternion.multiply(kr),this}rotateOnWorldAxis(e,t){return kr.setFromAxisAngle(e,t),this.quaternion.premultiply(kr),this}rotateX(e){return this.rotateOnAxis(cm,e)}rotateY(e){return this.rotateOnAxis(um,e)}rotateZ(e){return this.rotateOnAxis(hm,e)}translateOnAxis(e,t){return lm.copy(e).applyQuaternion(this.quaternion),this.position.add(
lm.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(cm,e)}translateY(e){return this.translateOnAxis(um,e)}translateZ(e){return this.translateOnAxis(hm,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(as.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?Qa.copy(e):Qa.
set(e,t,n);let s=this.parent;this.updateWorldMatrix(!0,!1),No.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?as.lookAt(No,Qa,this.up):as.lookAt(Qa,No,this.up),this.quaternion.setFromRotationMatrix(as),s&&(as.extractRotation(s.matrixWorld),kr.setFromRotationMatrix(as),this.quaternion.premultiply(kr.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.
add(arguments[t]);return this}return e===this?(Qe("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(fm),zr.child=e,this.dispatchEvent(zr),zr.child=null):Qe("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)
this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(Pv),hh.child=e,this.dispatchEvent(hh),hh.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),as.copy(this.matrixWorld).invert(),
e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),as.multiply(e.parent.matrixWorld)),e.applyMatrix4(as),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(fm),zr.child=e,this.dispatchEvent(zr),zr.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){
if(this[e]===t)return this;for(let n=0,s=this.children.length;n<s;n++){let o=this.children[n].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let s=this.children;for(let r=0,o=s.length;r<o;r++)s[r].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){
return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(No,e,Rv),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(No,Cv,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)
t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,s=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*n-
r[8]*s,r[13]+=n-r[1]*t-r[5]*n-r[9]*s,r[14]+=s-r[2]*t-r[6]*n-r[10]*s}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.
children;for(let n=0,s=t.length;n<s;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let s=this.parent;if(e===!0&&s!==null&&s.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.
matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let r=this.children;for(let o=0,l=r.length;o<l;o++)r[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let s={};s.uuid=this.uuid,s.type=
this.type,s.name=this.name,s.castShadow=this.castShadow,s.receiveShadow=this.receiveShadow,s.visible=this.visible,s.frustumCulled=this.frustumCulled,s.renderOrder=this.renderOrder,s.static=this.static,s.matrixAutoUpdate=this.matrixAutoUpdate,s.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(s.userData=this.userData),s.layers=this.layers.mask,s.matrix=this.matrix.
toArray(),s.up=this.up.toArray(),this.pivot!==null&&(s.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(s.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(s.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(s.count=this.count),this.isInstancedMesh&&(s.type="InstancedMesh",s.instanceMatrix=this.instanceMatrix.
toJSON(),this.instanceColor!==null&&(s.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(s.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(s.type="BatchedMesh",s.perObjectFrustumCulled=this.perObjectFrustumCulled,s.sortObjects=this.sortObjects,s.drawRanges=this._drawRanges,s.reservedRanges=this._reservedRanges,s.geometryInfo=this._geometryInfo.map(l=>({...l,boundingBox:l.
boundingBox?l.boundingBox.toJSON():void 0,boundingSphere:l.boundingSphere?l.boundingSphere.toJSON():void 0})),s.instanceInfo=this._instanceInfo.map(l=>({...l})),s.availableInstanceIds=this._availableInstanceIds.slice(),s.availableGeometryIds=this._availableGeometryIds.slice(),s.nextIndexStart=this._nextIndexStart,s.nextVertexStart=this._nextVertexStart,s.geometryCount=this._geometryCount,s.maxInstanceCount=
this._maxInstanceCount,s.maxVertexCount=this._maxVertexCount,s.maxIndexCount=this._maxIndexCount,s.geometryInitialized=this._geometryInitialized,s.matricesTexture=this._matricesTexture.toJSON(e),s.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(s.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(s.boundingSphere=this.boundingSphere.toJSON()),this.
boundingBox!==null&&(s.boundingBox=this.boundingBox.toJSON()));function r(l,a){return l[a.uuid]===void 0&&(l[a.uuid]=a.toJSON(e)),a.uuid}if(this.isScene)this.background&&(this.background.isColor?s.background=this.background.toJSON():this.background.isTexture&&(s.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(s.
environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){s.geometry=r(e.geometries,this.geometry);let l=this.geometry.parameters;if(l!==void 0&&l.shapes!==void 0){let a=l.shapes;if(Array.isArray(a))for(let c=0,u=a.length;c<u;c++){let f=a[c];r(e.shapes,f)}else r(e.shapes,a)}}if(this.isSkinnedMesh&&(s.bindMode=this.bindMode,s.bindMatrix=this.bindMatrix.toArray(),
this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),s.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let l=[];for(let a=0,c=this.material.length;a<c;a++)l.push(r(e.materials,this.material[a]));s.material=l}else s.material=r(e.materials,this.material);if(this.children.length>0){s.children=[];for(let l=0;l<this.children.length;l++)s.children.push(this.children[l].
toJSON(e).object)}if(this.animations.length>0){s.animations=[];for(let l=0;l<this.animations.length;l++){let a=this.animations[l];s.animations.push(r(e.animations,a))}}if(t){let l=o(e.geometries),a=o(e.materials),c=o(e.textures),u=o(e.images),f=o(e.shapes),h=o(e.skeletons),d=o(e.animations),p=o(e.nodes);l.length>0&&(n.geometries=l),a.length>0&&(n.materials=a),c.length>0&&(n.textures=c),u.length>0&&
(n.images=u),f.length>0&&(n.shapes=f),h.length>0&&(n.skeletons=h),d.length>0&&(n.animations=d),p.length>0&&(n.nodes=p)}return n.object=s,n;function o(l){let a=[];for(let c in l){let u=l[c];delete u.metadata,a.push(u)}return a}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.
quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=
e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let s=e.children[n];this.add(s.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Wi('Object3D: "DE\
FAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),fh}static set DEFAULT_MATRIX_AUTO_UPDATE(e){Wi('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),fh=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Wi('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate"\
 per object instead.'),dh}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){Wi('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),dh=e}};Yi.DEFAULT_UP=new B(0,1,0);var nn=class extends Yi{constructor(){super(),this.isGroup=!0,this.type="Group"}},Iv={type:"move"},io=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){
return this._hand===null&&(this._hand=new nn,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new nn,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new B,this._targetRay.hasAngularVelocity=
!1,this._targetRay.angularVelocity=new B),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new nn,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new B,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new B,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.
dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this.
_grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let s=null,r=null,o=null,l=this._targetRay,a=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let S of e.hand.values()){let g=t.getJointPose(S,n),_=this._getHandJoint(c,S);g!==null&&(_.matrix.fromArray(g.transform.matrix),_.matrix.decompose(_.position,
_.quaternion,_.scale),_.matrixWorldNeedsUpdate=!0,_.jointRadius=g.radius),_.visible=g!==null}let u=c.joints["index-finger-tip"],f=c.joints["thumb-tip"],h=u.position.distanceTo(f.position),d=.02,p=.005;c.inputState.pinching&&h>d+p?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&h<=d-p&&(c.inputState.pinching=!0,this.dispatchEvent(
{type:"pinchstart",handedness:e.handedness,target:this}))}else a!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,n),r!==null&&(a.matrix.fromArray(r.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,r.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(r.linearVelocity)):a.hasLinearVelocity=!1,r.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.
copy(r.angularVelocity)):a.hasAngularVelocity=!1,a.eventsEnabled&&a.dispatchEvent({type:"gripUpdated",data:e,target:this})));l!==null&&(s=t.getPose(e.targetRaySpace,n),s===null&&r!==null&&(s=r),s!==null&&(l.matrix.fromArray(s.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,s.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(s.linearVelocity)):
l.hasLinearVelocity=!1,s.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(s.angularVelocity)):l.hasAngularVelocity=!1,this.dispatchEvent(Iv)))}return l!==null&&(l.visible=s!==null),a!==null&&(a.visible=r!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new nn;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.
joints[t.jointName]}},fg={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,
darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,
dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,
lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,
mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,
palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,
slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Si={h:0,s:0,l:0},$s={h:0,s:0,l:0};function ph(i,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?i+(e-i)*6*t:t<1/2?e:t<2/3?i+(e-i)*6*(2/3-t):i}
var xt=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let s=e;s&&s.isColor?this.copy(s):typeof s=="number"?this.setHex(s):typeof s=="string"&&this.setStyle(s)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=ti){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>
8&255)/255,this.b=(e&255)/255,gt.colorSpaceToWorking(this,t),this}setRGB(e,t,n,s=gt.workingColorSpace){return this.r=e,this.g=t,this.b=n,gt.colorSpaceToWorking(this,s),this}setHSL(e,t,n,s=gt.workingColorSpace){if(e=cf(e,1),t=ot(t,0,1),n=ot(n,0,1),t===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+t):n+t-n*t,o=2*n-r;this.r=ph(o,r,e+1/3),this.g=ph(o,r,e),this.b=ph(o,r,e-1/3)}return gt.colorSpaceToWorking(
this,s),this}setStyle(e,t=ti){function n(r){r!==void 0&&parseFloat(r)<1&&et("Color: Alpha component of "+e+" will be ignored.")}let s;if(s=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,o=s[1],l=s[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(l))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/
255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(l))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(l))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:et("Color: Unknown color model "+e)}}else if(s=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=s[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(r,16),t);et("Color: Invalid hex col\
or "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=ti){let n=fg[e.toLowerCase()];return n!==void 0?this.setHex(n,t):et("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=fs(e.r),this.g=fs(e.g),this.b=fs(e.b),this}copyLinearToSRGB(e){return this.
r=jr(e.r),this.g=jr(e.g),this.b=jr(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=ti){return gt.workingToColorSpace(In.copy(this),e),Math.round(ot(In.r*255,0,255))*65536+Math.round(ot(In.g*255,0,255))*256+Math.round(ot(In.b*255,0,255))}getHexString(e=ti){return("000000"+this.getHex(e).toString(16)).slice(
-6)}getHSL(e,t=gt.workingColorSpace){gt.workingToColorSpace(In.copy(this),t);let n=In.r,s=In.g,r=In.b,o=Math.max(n,s,r),l=Math.min(n,s,r),a,c,u=(l+o)/2;if(l===o)a=0,c=0;else{let f=o-l;switch(c=u<=.5?f/(o+l):f/(2-o-l),o){case n:a=(s-r)/f+(s<r?6:0);break;case s:a=(r-n)/f+2;break;case r:a=(n-s)/f+4;break}a/=6}return e.h=a,e.s=c,e.l=u,e}getRGB(e,t=gt.workingColorSpace){return gt.workingToColorSpace(In.
copy(this),t),e.r=In.r,e.g=In.g,e.b=In.b,e}getStyle(e=ti){gt.workingToColorSpace(In.copy(this),e);let t=In.r,n=In.g,s=In.b;return e!==ti?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${s.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(s*255)})`}offsetHSL(e,t,n){return this.getHSL(Si),this.setHSL(Si.h+e,Si.s+t,Si.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){
return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*
t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(Si),e.getHSL($s),Si.s===0&&(Si.h=$s.h),$s.s===0&&($s.h=Si.h);let n=ko(Si.h,$s.h,t),s=ko(Si.s,$s.s,t),r=ko(Si.l,$s.l,t);return this.setHSL(n,s,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.
g,s=this.b,r=e.elements;return this.r=r[0]*t+r[3]*n+r[6]*s,this.g=r[1]*t+r[4]*n+r[7]*s,this.b=r[2]*t+r[5]*n+r[8]*s,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){
return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},In=new xt;xt.NAMES=fg;var Yo=class extends Yi{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Ps,this.environmentIntensity=1,this.environmentRotation=new Ps,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",
{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,
this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=
this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Mi=new B,ls=new B,mh=new B,cs=new B,Vr=new B,Gr=new B,dm=new B,gh=new B,_h=new B,xh=new B,vh=new Lt,yh=new Lt,Sh=new Lt,er=class i{constructor(e=new B,t=new B,n=new B){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,s){s.subVectors(n,t),Mi.
subVectors(e,t),s.cross(Mi);let r=s.lengthSq();return r>0?s.multiplyScalar(1/Math.sqrt(r)):s.set(0,0,0)}static getBarycoord(e,t,n,s,r){Mi.subVectors(s,t),ls.subVectors(n,t),mh.subVectors(e,t);let o=Mi.dot(Mi),l=Mi.dot(ls),a=Mi.dot(mh),c=ls.dot(ls),u=ls.dot(mh),f=o*c-l*l;if(f===0)return r.set(0,0,0),null;let h=1/f,d=(c*a-l*u)*h,p=(o*u-l*a)*h;return r.set(1-d-p,p,d)}static containsPoint(e,t,n,s){return this.
getBarycoord(e,t,n,s,cs)===null?!1:cs.x>=0&&cs.y>=0&&cs.x+cs.y<=1}static getInterpolation(e,t,n,s,r,o,l,a){return this.getBarycoord(e,t,n,s,cs)===null?(a.x=0,a.y=0,"z"in a&&(a.z=0),"w"in a&&(a.w=0),null):(a.setScalar(0),a.addScaledVector(r,cs.x),a.addScaledVector(o,cs.y),a.addScaledVector(l,cs.z),a)}static getInterpolatedAttribute(e,t,n,s,r,o){return vh.setScalar(0),yh.setScalar(0),Sh.setScalar(0),
vh.fromBufferAttribute(e,t),yh.fromBufferAttribute(e,n),Sh.fromBufferAttribute(e,s),o.setScalar(0),o.addScaledVector(vh,r.x),o.addScaledVector(yh,r.y),o.addScaledVector(Sh,r.z),o}static isFrontFacing(e,t,n,s){return Mi.subVectors(n,t),ls.subVectors(e,t),Mi.cross(ls).dot(s)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,s){return this.a.copy(e[t]),
this.b.copy(e[n]),this.c.copy(e[s]),this}setFromAttributeAndIndices(e,t,n,s){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,s),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Mi.subVectors(this.c,this.b),ls.subVectors(this.a,this.b),Mi.cross(ls).length()*
.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return i.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return i.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,s,r){return i.getInterpolation(e,this.a,this.b,this.c,t,n,s,r)}containsPoint(e){return i.containsPoint(e,
this.a,this.b,this.c)}isFrontFacing(e){return i.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,s=this.b,r=this.c,o,l;Vr.subVectors(s,n),Gr.subVectors(r,n),gh.subVectors(e,n);let a=Vr.dot(gh),c=Gr.dot(gh);if(a<=0&&c<=0)return t.copy(n);_h.subVectors(e,s);let u=Vr.dot(_h),f=Gr.dot(_h);if(u>=0&&f<=u)return t.copy(s);let h=a*
f-u*c;if(h<=0&&a>=0&&u<=0&&a-u>0)return o=a/(a-u),t.copy(n).addScaledVector(Vr,o);xh.subVectors(e,r);let d=Vr.dot(xh),p=Gr.dot(xh);if(p>=0&&d<=p)return t.copy(r);let S=d*c-a*p;if(S<=0&&c>=0&&p<=0)return l=c/(c-p),t.copy(n).addScaledVector(Gr,l);let g=u*p-d*f;if(g<=0&&f-u>=0&&d-p>=0)return dm.subVectors(r,s),l=(f-u)/(f-u+(d-p)),t.copy(s).addScaledVector(dm,l);let _=1/(g+S+h);return o=S*_,l=h*_,t.copy(
n).addScaledVector(Vr,o).addScaledVector(Gr,l)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},gn=class{constructor(e=new B(1/0,1/0,1/0),t=new B(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(bi.fromArray(e,t));return this}setFromBufferAttribute(e){
this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(bi.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=bi.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){
return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.
isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let r=n.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==
!0&&e.isBatchedMesh!==!0)for(let o=0,l=r.count;o<l;o++)e.isMesh===!0?e.getVertexPosition(o,bi):bi.fromBufferAttribute(r,o),bi.applyMatrix4(e.matrixWorld),this.expandByPoint(bi);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),el.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),el.copy(n.boundingBox)),el.applyMatrix4(e.matrixWorld),this.union(el)}let s=e.children;
for(let r=0,o=s.length;r<o;r++)this.expandByObject(s[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.
x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,bi),bi.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.
normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.
isEmpty()||(this.getCenter(Uo),tl.subVectors(this.max,Uo),Hr.subVectors(e.a,Uo),Wr.subVectors(e.b,Uo),Xr.subVectors(e.c,Uo),!Mh(Lv,Hr,Wr,Xr,tl)))return!1;Es.subVectors(Wr,Hr),Rs.subVectors(Xr,Wr),Js.subVectors(Hr,Xr);let t=[0,-Es.z,Es.y,0,-Rs.z,Rs.y,0,-Js.z,Js.y,Es.z,0,-Es.x,Rs.z,0,-Rs.x,Js.z,0,-Js.x,-Es.y,Es.x,0,-Rs.y,Rs.x,0,-Js.y,Js.x,0];return Mh(t,Hr,Wr,Xr,tl)?(nl.crossVectors(Es,Rs),t=[nl.x,nl.
y,nl.z],Mh(t,Hr,Wr,Xr,tl)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,bi).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(bi).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(
e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(us[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),us[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),us[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),us[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),us[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),us[5].set(this.max.x,this.
min.y,this.max.z).applyMatrix4(e),us[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),us[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(us),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(
e.min),this.max.fromArray(e.max),this}},us=[new B,new B,new B,new B,new B,new B,new B,new B],bi=new B,el=new gn,Hr=new B,Wr=new B,Xr=new B,Es=new B,Rs=new B,Js=new B,Uo=new B,tl=new B,nl=new B,Ks=new B,Lv=[1,0,0,0,1,0,0,0,1];function Mh(i,e,t,n,s){for(let r=0,o=i.length-3;r<=o;r+=3){Ks.fromArray(i,r);let l=s.x*Math.abs(Ks.x)+s.y*Math.abs(Ks.y)+s.z*Math.abs(Ks.z),a=e.dot(Ks),c=t.dot(Ks),u=n.dot(Ks);
if(Math.max(-Math.max(a,c,u),Math.min(a,c,u))>l)return!1}return!0}var un=new B,il=new tt,Dv=0,mn=class extends qi{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:Dv++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=
n,this.usage=rg,this.updateRanges=[],this.gpuType=Wn,this.version=0,this._normalizationScale=e!==void 0?uf(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),
this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let s=0,r=this.itemSize;s<r;s++)this.array[e+s]=t.array[n+s];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)
il.fromBufferAttribute(this,t),il.applyMatrix3(e),this.setXY(t,il.x,il.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)un.fromBufferAttribute(this,t),un.applyMatrix3(e),this.setXYZ(t,un.x,un.y,un.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)un.fromBufferAttribute(this,t),un.applyMatrix4(e),this.setXYZ(t,un.x,un.y,un.z);return this}applyNormalMatrix(e){for(let t=0,n=this.
count;t<n;t++)un.fromBufferAttribute(this,t),un.applyNormalMatrix(e),this.setXYZ(t,un.x,un.y,un.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)un.fromBufferAttribute(this,t),un.transformDirection(e),this.setXYZ(t,un.x,un.y,un.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(
n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){
return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&
(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this}setXYZW(e,t,n,s,r){return e*=
this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(
this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):ug(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):hg(e,this.array)}};var tr=class extends mn{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var nr=class extends mn{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var It=class extends mn{constructor(e,t,n){super(new Float32Array(e),t,n)}},Nv=new gn,Fo=new B,bh=new B,Hn=class{constructor(e=new B,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):Nv.setFromPoints(e).getCenter(n);let s=0;for(let r=0,o=e.length;r<o;r++)s=Math.max(s,n.distanceToSquared(
e[r]));return this.radius=Math.sqrt(s),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||
e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),
t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;Fo.subVectors(e,this.center);let t=Fo.lengthSq();
if(t>this.radius*this.radius){let n=Math.sqrt(t),s=(n-this.radius)*.5;this.center.addScaledVector(Fo,s/n),this.radius+=s}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(bh.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(Fo.copy(e.center).add(bh)),this.expandByPoint(
Fo.copy(e.center).sub(bh))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},Uv=0,ui=new Ht,wh=new Yi,qr=new B,ei=new gn,Oo=new gn,Vi=new B,sl=new B,rl=new B,jt=class i extends qi{constructor(){
super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:Uv++}),this.uuid=fo(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){
return this.index}setIndex(e){return Array.isArray(e)?this.index=new(sv(e)?nr:tr)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==
void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let r=new Ke().getNormalMatrix(e);n.applyNormalMatrix(r),n.needsUpdate=!0}let s=this.attributes.
tangent;return s!==void 0&&(s.transformDirection(e),s.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return ui.makeRotationFromQuaternion(e),this.applyMatrix4(ui),this}rotateX(e){return ui.makeRotationX(e),this.applyMatrix4(ui),this}rotateY(e){return ui.makeRotationY(e),this.applyMatrix4(
ui),this}rotateZ(e){return ui.makeRotationZ(e),this.applyMatrix4(ui),this}translate(e,t,n){return ui.makeTranslation(e,t,n),this.applyMatrix4(ui),this}scale(e,t,n){return ui.makeScale(e,t,n),this.applyMatrix4(ui),this}lookAt(e){return wh.lookAt(e),wh.updateMatrix(),this.applyMatrix4(wh.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(qr).negate(),this.translate(qr.
x,qr.y,qr.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let s=0,r=e.length;s<r;s++){let o=e[s];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new It(n,3))}else{let n=Math.min(e.length,t.count);for(let s=0;s<n;s++){let r=e[s];t.setXYZ(s,r.x,r.y,r.z||0)}e.length>t.count&&et("BufferGeometry: Buffer size too small for points data. Use .dispose() and crea\
te a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new gn);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Qe("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new B(-1/0,-1/0,-1/0),new B(1/0,1/0,1/0));return}if(e!==void 0){if(this.
boundingBox.setFromBufferAttribute(e),t)for(let n=0,s=t.length;n<s;n++){let r=t[n];ei.setFromBufferAttribute(r),this.morphTargetsRelative?(sl.addVectors(this.boundingBox.min,ei.min),rl.addVectors(this.boundingBox.max,ei.max),this.boundingBox.expandByPoint(sl),this.boundingBox.expandByPoint(rl)):(this.boundingBox.expandByPoint(ei.min),this.boundingBox.expandByPoint(ei.max))}}else this.boundingBox.makeEmpty();
(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Qe('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Hn);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){
Qe("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new B,1/0);return}if(e){let n=this.boundingSphere.center;if(ei.setFromBufferAttribute(e),t)for(let r=0,o=t.length;r<o;r++){let l=t[r];Oo.setFromBufferAttribute(l),this.morphTargetsRelative?(sl.addVectors(ei.min,Oo.min),rl.addVectors(ei.max,Oo.max),ei.expandByPoint(sl),ei.
expandByPoint(rl)):(ei.expandByPoint(Oo.min),ei.expandByPoint(Oo.max))}ei.getCenter(n);let s=0;for(let r=0,o=e.count;r<o;r++)Vi.fromBufferAttribute(e,r),s=Math.max(s,n.distanceToSquared(Vi));if(t)for(let r=0,o=t.length;r<o;r++){let l=t[r],a=this.morphTargetsRelative;for(let c=0,u=l.count;c<u;c++)Vi.fromBufferAttribute(l,c),a&&(qr.fromBufferAttribute(e,c),Vi.add(qr)),s=Math.max(s,n.distanceToSquared(
Vi))}this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&Qe('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){Qe("BufferGeometry: .computeTangents() failed. Missing required attr\
ibutes (index, position, normal or uv)");return}let n=t.position,s=t.normal,r=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new mn(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let l=[],a=[],c=new Uint8Array(n.count);for(let N=0;N<n.count;N++)l[N]=new B,a[N]=new B;let u=new B,f=new B,h=new B,d=new tt,p=new tt,S=new tt,g=new B,_=new B;function v(N,R,D){c[N]=
c[R]=c[D]=1,u.fromBufferAttribute(n,N),f.fromBufferAttribute(n,R),h.fromBufferAttribute(n,D),d.fromBufferAttribute(r,N),p.fromBufferAttribute(r,R),S.fromBufferAttribute(r,D),f.sub(u),h.sub(u),p.sub(d),S.sub(d);let k=1/(p.x*S.y-S.x*p.y);isFinite(k)&&(g.copy(f).multiplyScalar(S.y).addScaledVector(h,-p.y).multiplyScalar(k),_.copy(h).multiplyScalar(p.x).addScaledVector(f,-S.x).multiplyScalar(k),l[N].add(
g),l[R].add(g),l[D].add(g),a[N].add(_),a[R].add(_),a[D].add(_))}let E=this.groups;E.length===0&&(E=[{start:0,count:e.count}]);for(let N=0,R=E.length;N<R;++N){let D=E[N],k=D.start,U=D.count;for(let V=k,H=Math.min(e.count,k+U);V<H;V+=3)v(e.getX(V+0),e.getX(V+1),e.getX(V+2))}let M=new B,C=new B,y=new B,m=new B;function w(N){y.fromBufferAttribute(s,N),m.copy(y);let R=l[N];M.copy(R),M.sub(y.multiplyScalar(
y.dot(R))).normalize(),M.lengthSq()===0&&(Math.abs(m.x)<.9?M.set(1,0,0):M.set(0,1,0),M.crossVectors(m,M).normalize()),C.crossVectors(m,R);let k=C.dot(a[N])<0?-1:1;o.setXYZW(N,M.x,M.y,M.z,k)}for(let N=0,R=n.count;N<R;++N)c[N]&&w(N);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.
count)n=new mn(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let h=0,d=n.count;h<d;h++)n.setXYZ(h,0,0,0);let s=new B,r=new B,o=new B,l=new B,a=new B,c=new B,u=new B,f=new B;if(e)for(let h=0,d=e.count;h<d;h+=3){let p=e.getX(h+0),S=e.getX(h+1),g=e.getX(h+2);s.fromBufferAttribute(t,p),r.fromBufferAttribute(t,S),o.fromBufferAttribute(t,g),u.subVectors(o,r),f.subVectors(s,r),u.cross(
f),l.fromBufferAttribute(n,p),a.fromBufferAttribute(n,S),c.fromBufferAttribute(n,g),l.add(u),a.add(u),c.add(u),n.setXYZ(p,l.x,l.y,l.z),n.setXYZ(S,a.x,a.y,a.z),n.setXYZ(g,c.x,c.y,c.z)}else for(let h=0,d=t.count;h<d;h+=3)s.fromBufferAttribute(t,h+0),r.fromBufferAttribute(t,h+1),o.fromBufferAttribute(t,h+2),u.subVectors(o,r),f.subVectors(s,r),u.cross(f),n.setXYZ(h+0,u.x,u.y,u.z),n.setXYZ(h+1,u.x,u.y,
u.z),n.setXYZ(h+2,u.x,u.y,u.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)Vi.fromBufferAttribute(e,t),Vi.normalize(),e.setXYZ(t,Vi.x,Vi.y,Vi.z)}toNonIndexed(){function e(l,a){let c=l.array,u=l.itemSize,f=l.normalized,h=new c.constructor(a.length*u),d=0,p=0;for(let S=0,g=a.length;S<g;S++){l.isInterleavedBufferAttribute?d=a[S]*
l.data.stride+l.offset:d=a[S]*u;for(let _=0;_<u;_++)h[p++]=c[d++]}return new mn(h,u,f)}if(this.index===null)return et("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new i,n=this.index.array,s=this.attributes;for(let l in s){let a=s[l],c=e(a,n);t.setAttribute(l,c)}let r=this.morphAttributes;for(let l in r){let a=[],c=r[l];for(let u=0,f=c.length;u<f;u++){let h=c[u],
d=e(h,n);a.push(d)}t.morphAttributes[l]=a}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let l=0,a=o.length;l<a;l++){let c=o[l];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,
e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let a=this.parameters;for(let c in a)a[c]!==void 0&&(e[c]=a[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let a in n){let c=n[a];e.data.attributes[a]=
c.toJSON(e.data)}let s={},r=!1;for(let a in this.morphAttributes){let c=this.morphAttributes[a],u=[];for(let f=0,h=c.length;f<h;f++){let d=c[f];u.push(d.toJSON(e.data))}u.length>0&&(s[a]=u,r=!0)}r&&(e.data.morphAttributes=s,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let l=this.boundingSphere;return l!==null&&(e.
data.boundingSphere=l.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let s=e.attributes;for(let c in s){let u=s[c];this.setAttribute(c,u.clone(t))}let r=e.morphAttributes;for(let c in r){
let u=[],f=r[c];for(let h=0,d=f.length;h<d;h++)u.push(f[h].clone(t));this.morphAttributes[c]=u}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,u=o.length;c<u;c++){let f=o[c];this.addGroup(f.start,f.count,f.materialIndex)}let l=e.boundingBox;l!==null&&(this.boundingBox=l.clone());let a=e.boundingSphere;return a!==null&&(this.boundingSphere=a.clone()),this.drawRange.start=
e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var Th=new B,Fv=new B,Ov=new Ke,ni=class{constructor(e=new B(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,s){return this.normal.set(e,t,n),this.constant=s,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let s=Th.subVectors(
n,t).cross(Fv.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(s,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){
return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let s=e.delta(Th),r=this.normal.dot(s);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/r;return n===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(s,o)}intersectsLine(e){
let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||Ov.getNormalMatrix(e),s=this.coplanarPoint(Th).applyMatrix4(e),r=this.normal.applyMatrix3(n).normalize();return this.
constant=-s.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},Bv=0,ir=class extends qi{constructor(){super(),
this.isMaterial=!0,Object.defineProperty(this,"id",{value:Bv++}),this.uuid=fo(),this.name="",this.type="Material",this.blending=uo,this.side=Fs,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=kh,this.blendDst=zh,this.blendEquation=ar,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new xt(0,0,0),this.blendAlpha=0,this.
depthFunc=Qr,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=Qm,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=Tl,this.stencilZFail=Tl,this.stencilZPass=Tl,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,
this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){
return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){et(`Material: parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){et(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}s&&s.isColor?s.set(n):s&&s.isVector2&&n&&n.isVector2||s&&s.isEuler&&n&&n.isEuler||s&&s.isVector3&&n&&n.isVector3?s.copy(n):this[t]=
n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.
blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.
stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=
this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.
roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),
this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=
this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=
this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=
this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),
this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.
anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(
e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=
this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.
metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(
e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.
reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.
thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=
this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.
linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=
this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function s(r){let o=[];for(let l in r){let a=r[l];delete a.metadata,o.push(a)}return o}if(t){let r=s(e.textures),o=s(e.images);r.length>0&&(n.textures=r),o.length>0&&(n.images=o)}return n}fromJSON(e,t){if(e.uuid!==void 0&&
(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new xt().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.
emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&
(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=
e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==
void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&
(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=
e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new ni().
fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=
e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.
stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==
void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),
e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),
e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.
toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.
alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new tt().fromArray(n)}return e.
displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=
t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==
void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&
(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||
null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new tt().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&
(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){
this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,
this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let s=t.
length;n=new Array(s);for(let r=0;r!==s;++r)n[r]=t[r].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,
this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.
version++}};var hs=new B,Ah=new B,ol=new B,al=new B,so=class{constructor(e=new B,t=new B(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){
return this.origin.copy(this.at(e,hs)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=hs.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(hs.copy(
this.origin).addScaledVector(this.direction,t),hs.distanceToSquared(e))}distanceSqToSegment(e,t,n,s){Ah.copy(e).add(t).multiplyScalar(.5),ol.copy(t).sub(e).normalize(),al.copy(this.origin).sub(Ah);let r=e.distanceTo(t)*.5,o=-this.direction.dot(ol),l=al.dot(this.direction),a=-al.dot(ol),c=al.lengthSq(),u=Math.abs(1-o*o),f,h,d,p;if(u>0)if(f=o*a-l,h=o*l-a,p=r*u,f>=0)if(h>=-p)if(h<=p){let S=1/u;f*=S,h*=
S,d=f*(f+o*h+2*l)+h*(o*f+h+2*a)+c}else h=r,f=Math.max(0,-(o*h+l)),d=-f*f+h*(h+2*a)+c;else h=-r,f=Math.max(0,-(o*h+l)),d=-f*f+h*(h+2*a)+c;else h<=-p?(f=Math.max(0,-(-o*r+l)),h=f>0?-r:Math.min(Math.max(-r,-a),r),d=-f*f+h*(h+2*a)+c):h<=p?(f=0,h=Math.min(Math.max(-r,-a),r),d=h*(h+2*a)+c):(f=Math.max(0,-(o*r+l)),h=f>0?r:Math.min(Math.max(-r,-a),r),d=-f*f+h*(h+2*a)+c);else h=o>0?-r:r,f=Math.max(0,-(o*h+
l)),d=-f*f+h*(h+2*a)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,f),s&&s.copy(Ah).addScaledVector(ol,h),d}intersectSphere(e,t){if(e.radius<0)return null;hs.subVectors(e.center,this.origin);let n=hs.dot(this.direction),s=hs.dot(hs)-n*n,r=e.radius*e.radius;if(s>r)return null;let o=Math.sqrt(r-s),l=n-o,a=n+o;return a<0?null:l<0?this.at(a,t):this.at(l,t)}intersectsSphere(e){return e.
radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.
dot(this.direction)*t<0}intersectBox(e,t){let n,s,r,o,l,a,c=1/this.direction.x,u=1/this.direction.y,f=1/this.direction.z,h=this.origin;return c>=0?(n=(e.min.x-h.x)*c,s=(e.max.x-h.x)*c):(n=(e.max.x-h.x)*c,s=(e.min.x-h.x)*c),u>=0?(r=(e.min.y-h.y)*u,o=(e.max.y-h.y)*u):(r=(e.max.y-h.y)*u,o=(e.min.y-h.y)*u),n>o||r>s||((r>n||isNaN(n))&&(n=r),(o<s||isNaN(s))&&(s=o),f>=0?(l=(e.min.z-h.z)*f,a=(e.max.z-h.z)*
f):(l=(e.max.z-h.z)*f,a=(e.min.z-h.z)*f),n>a||l>s)||((l>n||n!==n)&&(n=l),(a<s||s!==s)&&(s=a),s<0)?null:this.at(n>=0?n:s,t)}intersectsBox(e){return this.intersectBox(e,hs)!==null}intersectTriangle(e,t,n,s,r){let o=this.origin,l=this.direction,a=l.x,c=l.y,u=l.z,f=e.x-o.x,h=e.y-o.y,d=e.z-o.z,p=t.x-o.x,S=t.y-o.y,g=t.z-o.z,_=n.x-o.x,v=n.y-o.y,E=n.z-o.z,M=Math.abs(a),C=Math.abs(c),y=Math.abs(u),m,w,N,R,
D,k,U,V,H,$,G,ie;if(M>=C&&M>=y?(N=a,k=f,H=p,ie=_,a>=0?(m=c,w=u,R=h,D=d,U=S,V=g,$=v,G=E):(m=u,w=c,R=d,D=h,U=g,V=S,$=E,G=v)):C>=y?(N=c,k=h,H=S,ie=v,c>=0?(m=u,w=a,R=d,D=f,U=g,V=p,$=E,G=_):(m=a,w=u,R=f,D=d,U=p,V=g,$=_,G=E)):(N=u,k=d,H=g,ie=E,u>=0?(m=a,w=c,R=f,D=h,U=p,V=S,$=_,G=v):(m=c,w=a,R=h,D=f,U=S,V=p,$=v,G=_)),N===0)return null;let J=m/N,Q=w/N,ue=1/N,ce=R-J*k,de=D-Q*k,j=U-J*H,ge=V-Q*H,xe=$-J*ie,Ae=G-
Q*ie,Me=xe*ge-Ae*j,He=ce*Ae-de*xe,st=j*de-ge*ce;if(s){if(Me<0||He<0||st<0)return null}else if((Me<0||He<0||st<0)&&(Me>0||He>0||st>0))return null;let ze=Me+He+st;if(ze===0)return null;let ut=ue*(Me*k+He*H+st*ie);return(ze>0?ut<0:ut>0)?null:this.at(ut/ze,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.
equals(this.direction)}clone(){return new this.constructor().copy(this)}},kl=class extends ir{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new xt(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Ps,this.combine=Vh,
this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,
this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},pm=new Ht,js=new so,ll=new Hn,mm=new B,
cl=new B,ul=new B,hl=new B,gm=new B,_m=new B,xm=new B,fl=new tt,dl=new tt,pl=new tt,Eh=new Lt,ml=new Lt,vm=new B,gl=new B,Cn=class extends Yi{constructor(e=new jt,t=new kl){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==
void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,
n=Object.keys(t);if(n.length>0){let s=t[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let l=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[l]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let s=this.geometry,r=s.attributes[e],o=s.morphAttributes[e],
l=s.morphTargetsRelative;n.fromBufferAttribute(r,t);let a=this.morphTargetInfluences;if(o&&a){ml.setScalar(0);for(let c=0,u=o.length;c<u;c++){let f=a[c];f!==0&&(Eh.fromBufferAttribute(o[c],t),l?ml.addScaledVector(Eh,f):ml.addScaledVector(Eh.sub(n),f))}n.add(ml)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,s=this.material,r=this.matrixWorld;s!==void 0&&
(n.boundingSphere===null&&n.computeBoundingSphere(),ll.copy(n.boundingSphere),ll.applyMatrix4(r),js.copy(e.ray).recast(e.near),!(ll.containsPoint(js.origin)===!1&&(js.intersectSphere(ll,mm)===null||js.origin.distanceToSquared(mm)>(e.far-e.near)**2))&&(pm.copy(r).invert(),js.copy(e.ray).applyMatrix4(pm),!(n.boundingBox!==null&&js.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,js)))}_computeIntersections(e,t,n){
let s,r=this.geometry,o=this.material,l=r.index,a=r.attributes.position,c=r.attributes.uv,u=r.attributes.uv1,f=r.attributes.normal,h=r.groups,d=r.drawRange;if(l!==null)if(Array.isArray(o))for(let p=0,S=h.length;p<S;p++){let g=h[p],_=o[g.materialIndex],v=Math.max(g.start,d.start),E=Math.min(l.count,Math.min(g.start+g.count,d.start+d.count));for(let M=v,C=E;M<C;M+=3){let y=l.getX(M),m=l.getX(M+1),w=l.
getX(M+2);s=_l(this,_,e,n,c,u,f,y,m,w),s&&(s.faceIndex=Math.floor(M/3),s.face.materialIndex=g.materialIndex,t.push(s))}}else{let p=Math.max(0,d.start),S=Math.min(l.count,d.start+d.count);for(let g=p,_=S;g<_;g+=3){let v=l.getX(g),E=l.getX(g+1),M=l.getX(g+2);s=_l(this,o,e,n,c,u,f,v,E,M),s&&(s.faceIndex=Math.floor(g/3),t.push(s))}}else if(a!==void 0)if(Array.isArray(o))for(let p=0,S=h.length;p<S;p++){
let g=h[p],_=o[g.materialIndex],v=Math.max(g.start,d.start),E=Math.min(a.count,Math.min(g.start+g.count,d.start+d.count));for(let M=v,C=E;M<C;M+=3){let y=M,m=M+1,w=M+2;s=_l(this,_,e,n,c,u,f,y,m,w),s&&(s.faceIndex=Math.floor(M/3),s.face.materialIndex=g.materialIndex,t.push(s))}}else{let p=Math.max(0,d.start),S=Math.min(a.count,d.start+d.count);for(let g=p,_=S;g<_;g+=3){let v=g,E=g+1,M=g+2;s=_l(this,
o,e,n,c,u,f,v,E,M),s&&(s.faceIndex=Math.floor(g/3),t.push(s))}}}};function kv(i,e,t,n,s,r,o,l){let a;if(e.side===Gn?a=n.intersectTriangle(o,r,s,!0,l):a=n.intersectTriangle(s,r,o,e.side===Fs,l),a===null)return null;gl.copy(l),gl.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(gl);return c<t.near||c>t.far?null:{distance:c,point:gl.clone(),object:i}}function _l(i,e,t,n,s,r,o,l,a,c){i.getVertexAttribute(
"position",l,cl),i.getVertexAttribute("position",a,ul),i.getVertexAttribute("position",c,hl);let u=kv(i,e,t,n,cl,ul,hl,vm);if(u){let f=new B;er.getBarycoord(vm,cl,ul,hl,f),s&&(i.getVertexAttribute("uv",l,fl),i.getVertexAttribute("uv",a,dl),i.getVertexAttribute("uv",c,pl),u.uv=new tt().addScaledVector(fl,f.x).addScaledVector(dl,f.y).addScaledVector(pl,f.z)),r&&(i.getVertexAttribute("uv1",l,fl),i.getVertexAttribute(
"uv1",a,dl),i.getVertexAttribute("uv1",c,pl),u.uv1=new tt().addScaledVector(fl,f.x).addScaledVector(dl,f.y).addScaledVector(pl,f.z)),o&&(i.getVertexAttribute("normal",l,gm),i.getVertexAttribute("normal",a,_m),i.getVertexAttribute("normal",c,xm),u.normal=new B().addScaledVector(gm,f.x).addScaledVector(_m,f.y).addScaledVector(xm,f.z),u.normal.dot(n.direction)>0&&u.normal.multiplyScalar(-1));let h={a:l,
b:a,c,normal:new B,materialIndex:0};er.getNormal(cl,ul,hl,h.normal),u.face=h,u.barycoord=f}return u}var zl=class extends zn{constructor(e=null,t=1,n=1,s,r,o,l,a,c=Yt,u=Yt,f,h){super(null,o,l,a,c,u,s,r,f,h),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Zi=class extends mn{constructor(e,t,n,s=1){super(e,t,n),this.isInstancedBufferAttribute=!0,this.meshPerAttribute=s}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}toJSON(){let e=super.toJSON();return e.meshPerAttribute=this.meshPerAttribute,e.isInstancedBufferAttribute=!0,e}};var Qs=new Hn,zv=new tt(.5,.5),xl=new B,sr=class{constructor(e=new ni,t=new ni,n=new ni,s=new ni,r=new ni,o=new ni){this.planes=[e,t,n,s,r,o]}set(e,t,n,s,r,o){let l=this.planes;return l[0].copy(e),l[1].copy(t),l[2].copy(n),l[3].copy(s),l[4].copy(r),l[5].copy(o),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=hi,n=!1){let s=this.planes,
r=e.elements,o=r[0],l=r[1],a=r[2],c=r[3],u=r[4],f=r[5],h=r[6],d=r[7],p=r[8],S=r[9],g=r[10],_=r[11],v=r[12],E=r[13],M=r[14],C=r[15];if(s[0].setComponents(c-o,d-u,_-p,C-v).normalize(),s[1].setComponents(c+o,d+u,_+p,C+v).normalize(),s[2].setComponents(c+l,d+f,_+S,C+E).normalize(),s[3].setComponents(c-l,d-f,_-S,C-E).normalize(),n)s[4].setComponents(a,h,g,M).normalize(),s[5].setComponents(c-a,d-h,_-g,C-
M).normalize();else if(s[4].setComponents(c-a,d-h,_-g,C-M).normalize(),t===hi)s[5].setComponents(c+a,d+h,_+g,C+M).normalize();else if(t===Ho)s[5].setComponents(a,h,g,M).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),Qs.copy(e.boundingSphere).
applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),Qs.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(Qs)}intersectsSprite(e){Qs.center.set(0,0,0);let t=zv.distanceTo(e.center);return Qs.radius=.7071067811865476+t,Qs.applyMatrix4(e.matrixWorld),this.intersectsSphere(Qs)}intersectsSphere(e){let t=this.planes,n=e.center,
s=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(n)<s)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let s=t[n];if(xl.x=s.normal.x>0?e.max.x:e.min.x,xl.y=s.normal.y>0?e.max.y:e.min.y,xl.z=s.normal.z>0?e.max.z:e.min.z,s.distanceToPoint(xl)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){
return new this.constructor().copy(this)}},ym=new Ht,Vl=class i{constructor(){this.coordinateSystem=hi,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let s=0;s<t.length;s++){let r=t[s];ym.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[s]===void 0&&(n[s]=new sr),n[s].setFromProjectionMatrix(ym,r.coordinateSystem,r.reversedDepth)}return this._count=
t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){
let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let s=0;s<e._count;s++)t[s]===void 0&&(t[s]=new sr),t[s].copy(n[s]);return this._count=e._count,this}clone(){
return new i().copy(this)}};var Zo=class extends zn{constructor(e=[],t=ds,n,s,r,o,l,a,c,u){super(e,t,n,s,r,o,l,a,c,u),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}},$o=class extends zn{constructor(e,t,n,s,r,o,l,a,c){super(e,t,n,s,r,o,l,a,c),this.isCanvasTexture=!0,this.needsUpdate=!0}};var wi=class extends zn{constructor(e,t,n=Ti,s,r,o,l=Yt,a=Yt,c,u=Xi,f=1){if(u!==Xi&&u!==Ki)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let h={width:e,height:t,depth:f};super(h,s,r,o,l,a,u,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new no(Object.assign(
{},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},Jo=class extends wi{constructor(e,t=Ti,n=ds,s,r,o=Yt,l=Yt,a,c=Xi){let u={width:e,height:e,depth:1},f=[u,u,u,u,u,u];super(e,e,t,n,s,r,o,l,a,c),this.image=f,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},
Ko=class extends zn{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Is=class i extends jt{constructor(e=1,t=1,n=1,s=1,r=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:s,heightSegments:r,depthSegments:o};let l=this;s=Math.floor(s),r=Math.floor(r),o=Math.floor(
o);let a=[],c=[],u=[],f=[],h=0,d=0;p("z","y","x",-1,-1,n,t,e,o,r,0),p("z","y","x",1,-1,n,t,-e,o,r,1),p("x","z","y",1,1,e,n,t,s,o,2),p("x","z","y",1,-1,e,n,-t,s,o,3),p("x","y","z",1,-1,e,t,n,s,r,4),p("x","y","z",-1,-1,e,t,-n,s,r,5),this.setIndex(a),this.setAttribute("position",new It(c,3)),this.setAttribute("normal",new It(u,3)),this.setAttribute("uv",new It(f,2));function p(S,g,_,v,E,M,C,y,m,w,N){
let R=M/m,D=C/w,k=M/2,U=C/2,V=y/2,H=m+1,$=w+1,G=0,ie=0,J=new B;for(let Q=0;Q<$;Q++){let ue=Q*D-U;for(let ce=0;ce<H;ce++){let de=ce*R-k;J[S]=de*v,J[g]=ue*E,J[_]=V,c.push(J.x,J.y,J.z),J[S]=0,J[g]=0,J[_]=y>0?1:-1,u.push(J.x,J.y,J.z),f.push(ce/m),f.push(1-Q/w),G+=1}}for(let Q=0;Q<w;Q++)for(let ue=0;ue<m;ue++){let ce=h+ue+H*Q,de=h+ue+H*(Q+1),j=h+(ue+1)+H*(Q+1),ge=h+(ue+1)+H*Q;a.push(ce,de,ge),a.push(de,
j,ge),ie+=6}l.addGroup(d,ie,N),d+=ie,h+=G}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var Ls=class i extends jt{constructor(e=1,t=1,n=1,s=32,r=1,o=!1,l=0,a=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:e,radiusBottom:t,height:n,radialSegments:s,heightSegments:r,openEnded:o,thetaStart:l,thetaLength:a};let c=this;s=Math.floor(s),r=Math.floor(r);let u=[],f=[],h=[],d=[],p=0,S=[],g=n/2,_=0;v(),o===!1&&(e>0&&E(!0),t>0&&E(!1)),this.setIndex(u),this.setAttribute(
"position",new It(f,3)),this.setAttribute("normal",new It(h,3)),this.setAttribute("uv",new It(d,2));function v(){let M=new B,C=new B,y=0,m=(t-e)/n;for(let w=0;w<=r;w++){let N=[],R=w/r,D=R*(t-e)+e;for(let k=0;k<=s;k++){let U=k/s,V=U*a+l,H=Math.sin(V),$=Math.cos(V);C.x=D*H,C.y=-R*n+g,C.z=D*$,f.push(C.x,C.y,C.z),M.set(H,m,$).normalize(),h.push(M.x,M.y,M.z),d.push(U,1-R),N.push(p++)}S.push(N)}for(let w=0;w<
s;w++)for(let N=0;N<r;N++){let R=S[N][w],D=S[N+1][w],k=S[N+1][w+1],U=S[N][w+1];(e>0||N!==0)&&(u.push(R,D,U),y+=3),(t>0||N!==r-1)&&(u.push(D,k,U),y+=3)}c.addGroup(_,y,0),_+=y}function E(M){let C=p,y=new tt,m=new B,w=0,N=M===!0?e:t,R=M===!0?1:-1;for(let k=1;k<=s;k++)f.push(0,g*R,0),h.push(0,R,0),d.push(.5,.5),p++;let D=p;for(let k=0;k<=s;k++){let V=k/s*a+l,H=Math.cos(V),$=Math.sin(V);m.x=N*$,m.y=g*R,
m.z=N*H,f.push(m.x,m.y,m.z),h.push(0,R,0),y.x=H*.5+.5,y.y=$*.5*R+.5,d.push(y.x,y.y),p++}for(let k=0;k<s;k++){let U=C+k,V=D+k;M===!0?u.push(V,V+1,U):u.push(V+1,V,U),w+=3}c.addGroup(_,w,M===!0?1:2),_+=w}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radiusTop,e.radiusBottom,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,
e.thetaLength)}};var Gl=class i extends jt{constructor(e=[],t=[],n=1,s=0){super(),this.type="PolyhedronGeometry",this.parameters={vertices:e,indices:t,radius:n,detail:s};let r=[],o=[];l(s),c(n),u(),this.setAttribute("position",new It(r,3)),this.setAttribute("normal",new It(r.slice(),3)),this.setAttribute("uv",new It(o,2)),s===0?this.computeVertexNormals():this.normalizeNormals();function l(v){let E=new B,M=new B,C=new B;
for(let y=0;y<t.length;y+=3)d(t[y+0],E),d(t[y+1],M),d(t[y+2],C),a(E,M,C,v)}function a(v,E,M,C){let y=C+1,m=[];for(let w=0;w<=y;w++){m[w]=[];let N=v.clone().lerp(M,w/y),R=E.clone().lerp(M,w/y),D=y-w;for(let k=0;k<=D;k++)k===0&&w===y?m[w][k]=N:m[w][k]=N.clone().lerp(R,k/D)}for(let w=0;w<y;w++)for(let N=0;N<2*(y-w)-1;N++){let R=Math.floor(N/2);N%2===0?(h(m[w][R+1]),h(m[w+1][R]),h(m[w][R])):(h(m[w][R+
1]),h(m[w+1][R+1]),h(m[w+1][R]))}}function c(v){let E=new B;for(let M=0;M<r.length;M+=3)E.x=r[M+0],E.y=r[M+1],E.z=r[M+2],E.normalize().multiplyScalar(v),r[M+0]=E.x,r[M+1]=E.y,r[M+2]=E.z}function u(){let v=new B;for(let E=0;E<r.length;E+=3){v.x=r[E+0],v.y=r[E+1],v.z=r[E+2];let M=g(v)/2/Math.PI+.5,C=_(v)/Math.PI+.5;o.push(M,1-C)}p(),f()}function f(){for(let v=0;v<o.length;v+=6){let E=o[v+0],M=o[v+2],
C=o[v+4],y=Math.max(E,M,C),m=Math.min(E,M,C);y>.9&&m<.1&&(E<.2&&(o[v+0]+=1),M<.2&&(o[v+2]+=1),C<.2&&(o[v+4]+=1))}}function h(v){r.push(v.x,v.y,v.z)}function d(v,E){let M=v*3;E.x=e[M+0],E.y=e[M+1],E.z=e[M+2]}function p(){let v=new B,E=new B,M=new B,C=new B,y=new tt,m=new tt,w=new tt;for(let N=0,R=0;N<r.length;N+=9,R+=6){v.set(r[N+0],r[N+1],r[N+2]),E.set(r[N+3],r[N+4],r[N+5]),M.set(r[N+6],r[N+7],r[N+
8]),y.set(o[R+0],o[R+1]),m.set(o[R+2],o[R+3]),w.set(o[R+4],o[R+5]),C.copy(v).add(E).add(M).divideScalar(3);let D=g(C);S(y,R+0,v,D),S(m,R+2,E,D),S(w,R+4,M,D)}}function S(v,E,M,C){C<0&&v.x===1&&(o[E]=v.x-1),M.x===0&&M.z===0&&(o[E]=C/2/Math.PI+.5)}function g(v){return Math.atan2(v.z,-v.x)}function _(v){return Math.atan2(-v.y,Math.sqrt(v.x*v.x+v.z*v.z))}}copy(e){return super.copy(e),this.parameters=Object.
assign({},e.parameters),this}static fromJSON(e){return new i(e.vertices,e.indices,e.radius,e.detail)}};var jo=class i extends Gl{constructor(e=1,t=0){let n=(1+Math.sqrt(5))/2,s=[-1,n,0,1,n,0,-1,-n,0,1,-n,0,0,-1,n,0,1,n,0,-1,-n,0,1,-n,n,0,-1,n,0,1,-n,0,-1,-n,0,1],r=[0,11,5,0,5,1,0,1,7,0,7,10,0,10,11,1,5,9,5,11,4,11,10,2,10,7,6,7,1,8,3,9,4,3,4,2,3,2,6,3,6,8,3,8,9,4,9,5,2,4,11,6,2,10,8,6,7,9,8,1];super(s,r,e,t),this.type="IcosahedronGeometry",this.parameters={radius:e,detail:t}}static fromJSON(e){return new i(
e.radius,e.detail)}},Qo=class i extends jt{constructor(e=[new tt(0,-.5),new tt(.5,0),new tt(0,.5)],t=12,n=0,s=Math.PI*2){super(),this.type="LatheGeometry",this.parameters={points:e,segments:t,phiStart:n,phiLength:s},t=Math.floor(t),s=ot(s,0,Math.PI*2);let r=[],o=[],l=[],a=[],c=[],u=1/t,f=new B,h=new tt,d=new B,p=new B,S=new B,g=0,_=0;for(let v=0;v<=e.length-1;v++)switch(v){case 0:g=e[v+1].x-e[v].x,
_=e[v+1].y-e[v].y,d.x=_*1,d.y=-g,d.z=_*0,S.copy(d),d.normalize(),a.push(d.x,d.y,d.z);break;case e.length-1:S.normalize(),a.push(S.x,S.y,S.z);break;default:g=e[v+1].x-e[v].x,_=e[v+1].y-e[v].y,d.x=_*1,d.y=-g,d.z=_*0,p.copy(d),d.x+=S.x,d.y+=S.y,d.z+=S.z,d.normalize(),a.push(d.x,d.y,d.z),S.copy(p)}for(let v=0;v<=t;v++){let E=n+v*u*s,M=Math.sin(E),C=Math.cos(E);for(let y=0;y<=e.length-1;y++){f.x=e[y].x*
M,f.y=e[y].y,f.z=e[y].x*C,o.push(f.x,f.y,f.z),h.x=v/t,h.y=y/(e.length-1),l.push(h.x,h.y);let m=a[3*y+0]*M,w=a[3*y+1],N=a[3*y+0]*C;c.push(m,w,N)}}for(let v=0;v<t;v++)for(let E=0;E<e.length-1;E++){let M=E+v*e.length,C=M,y=M+e.length,m=M+e.length+1,w=M+1;r.push(C,y,w),r.push(m,w,y)}this.setIndex(r),this.setAttribute("position",new It(o,3)),this.setAttribute("uv",new It(l,2)),this.setAttribute("normal",
new It(c,3))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.points,e.segments,e.phiStart,e.phiLength)}};var rr=class i extends jt{constructor(e=1,t=1,n=1,s=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:s};let r=e/2,o=t/2,l=Math.floor(n),a=Math.floor(s),c=l+1,u=a+1,f=e/l,h=t/a,d=[],p=[],S=[],g=[];for(let _=0;_<u;_++){let v=_*h-o;for(let E=0;E<c;E++){let M=E*f-r;p.push(M,-v,0),S.push(0,0,1),g.push(E/l),g.push(1-_/a)}}for(let _=0;_<a;_++)for(let v=0;v<
l;v++){let E=v+c*_,M=v+c*(_+1),C=v+1+c*(_+1),y=v+1+c*_;d.push(E,M,y),d.push(M,C,y)}this.setIndex(d),this.setAttribute("position",new It(p,3)),this.setAttribute("normal",new It(S,3)),this.setAttribute("uv",new It(g,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.widthSegments,e.heightSegments)}};var ro=class i extends jt{constructor(e=1,t=32,n=16,s=0,r=Math.PI*2,o=0,l=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:n,phiStart:s,phiLength:r,thetaStart:o,thetaLength:l},t=Math.max(3,Math.floor(t)),n=Math.max(2,Math.floor(n));let a=Math.min(o+l,Math.PI),c=0,u=[],f=new B,h=new B,d=[],p=[],S=[],g=[];for(let _=0;_<=n;_++){let v=[],E=_/n,M=o+E*
l,C=e*Math.cos(M),y=Math.sqrt(e*e-C*C),m=0;_===0&&o===0?m=.5/t:_===n&&a===Math.PI&&(m=-.5/t);for(let w=0;w<=t;w++){let N=w/t,R=s+N*r;f.x=-y*Math.cos(R),f.y=C,f.z=y*Math.sin(R),p.push(f.x,f.y,f.z),h.copy(f).normalize(),S.push(h.x,h.y,h.z),g.push(N+m,1-E),v.push(c++)}u.push(v)}for(let _=0;_<n;_++)for(let v=0;v<t;v++){let E=u[_][v+1],M=u[_][v],C=u[_+1][v],y=u[_+1][v+1];(_!==0||o>0)&&d.push(E,M,y),(_!==
n-1||a<Math.PI)&&d.push(M,C,y)}this.setIndex(d),this.setAttribute("position",new It(p,3)),this.setAttribute("normal",new It(S,3)),this.setAttribute("uv",new It(g,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};function ur(i){let e={};for(let t in i){e[t]={};for(let n in i[t]){let s=i[t][n];if(Sm(s))s.isRenderTargetTexture?(et("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=s.clone();else if(Array.isArray(s))if(Sm(s[0])){let r=[];for(let o=0,l=s.length;o<l;o++)r[o]=s[o].clone();e[t][n]=r}else e[t][n]=s.slice();else e[t][n]=s}}return e}
function Ln(i){let e={};for(let t=0;t<i.length;t++){let n=ur(i[t]);for(let s in n)e[s]=n[s]}return e}function Sm(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function Vv(i){let e=[];for(let t=0;t<i.length;t++)e.push(i[t].clone());return e}function hf(i){let e=i.getRenderTarget();return e===null?i.outputColorSpace:e.isXRRenderTarget===
!0?e.texture.colorSpace:gt.workingColorSpace}var dg={clone:ur,merge:Ln},Gv=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,Hv=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,$i=class extends ir{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=Gv,this.fragmentShader=Hv,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues=
{color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=ur(e.uniforms),this.uniformsGroups=Vv(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.
wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=
this.glslVersion,t.uniforms={};for(let s in this.uniforms){let o=this.uniforms[s].value;o&&o.isTexture?t.uniforms[s]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[s]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[s]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[s]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[s]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.
uniforms[s]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[s]={type:"m4",value:o.toArray()}:t.uniforms[s]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let s in this.extensions)this.extensions[s]===!0&&(n[s]=!0);return Object.keys(n).length>
0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let s=e.uniforms[n];switch(this.uniforms[n]={},s.type){case"t":this.uniforms[n].value=t[s.value]||null;break;case"c":this.uniforms[n].value=new xt().setHex(s.value);break;case"v2":this.uniforms[n].value=new tt().fromArray(s.value);break;case"v3":this.uniforms[n].value=new B().fromArray(s.value);
break;case"v4":this.uniforms[n].value=new Lt().fromArray(s.value);break;case"m3":this.uniforms[n].value=new Ke().fromArray(s.value);break;case"m4":this.uniforms[n].value=new Ht().fromArray(s.value);break;default:this.uniforms[n].value=s.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=
e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},oo=class extends $i{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Hl=class extends ir{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=Km,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.
displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},Wl=class extends ir{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=
0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function Yr(i,e){return!i||i.constructor===e?i:typeof e.BYTES_PER_ELEMENT=="number"?new e(i):Array.prototype.slice.call(i)}function vl(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var Ds=class{constructor(e,t,n,s){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=s!==void 0?s:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,s=t[n],r=t[n-1];n:{e:{let o;t:{i:if(!(e<s)){for(let l=n+2;;){if(s===void 0){if(e<r)break i;return n=t.length,this._cachedIndex=
n,this.copySampleValue_(n-1)}if(n===l)break;if(r=s,s=t[++n],e<s)break e}o=t.length;break t}if(!(e>=r)){let l=t[1];e<l&&(n=2,r=l);for(let a=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===a)break;if(s=r,r=t[--n-1],e>=r)break e}o=n,n=0;break t}break n}for(;n<o;){let l=n+o>>>1;e<t[l]?o=l:n=l+1}if(s=t[n],r=t[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(
0);if(s===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,s)}return this.interpolate_(n,r,e,s)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,s=this.valueSize,r=e*s;for(let o=0;o!==s;++o)t[o]=n[r+o];return t}interpolate_(){throw new Error("THREE.Interpol\
ant: Call to abstract method.")}intervalChanged_(){}},Xl=class extends Ds{constructor(e,t,n,s){super(e,t,n,s),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:Ph,endingEnd:Ph}}intervalChanged_(e,t,n){let s=this.parameterPositions,r=e-2,o=e+1,l=s[r],a=s[o];if(l===void 0)switch(this.getSettings_().endingStart){case Ih:r=e,l=2*t-n;break;case Lh:
r=s.length-2,l=t+s[r]-s[r+1];break;default:r=e,l=n}if(a===void 0)switch(this.getSettings_().endingEnd){case Ih:o=e,a=2*n-t;break;case Lh:o=1,a=n+s[1]-s[0];break;default:o=e-1,a=t}let c=(n-t)*.5,u=this.valueSize;this._weightPrev=c/(t-l),this._weightNext=c/(a-n),this._offsetPrev=r*u,this._offsetNext=o*u}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,l=this.valueSize,a=e*l,c=a-l,u=this.
_offsetPrev,f=this._offsetNext,h=this._weightPrev,d=this._weightNext,p=(n-t)/(s-t),S=p*p,g=S*p,_=-h*g+2*h*S-h*p,v=(1+h)*g+(-1.5-2*h)*S+(-.5+h)*p+1,E=(-1-d)*g+(1.5+d)*S+.5*p,M=d*g-d*S;for(let C=0;C!==l;++C)r[C]=_*o[u+C]+v*o[c+C]+E*o[a+C]+M*o[f+C];return r}},ql=class extends Ds{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,l=this.valueSize,a=e*
l,c=a-l,u=(n-t)/(s-t),f=1-u;for(let h=0;h!==l;++h)r[h]=o[c+h]*f+o[a+h]*u;return r}},Yl=class extends Ds{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e){return this.copySampleValue_(e-1)}},Zl=class extends Ds{interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,l=this.valueSize,a=e*l,c=a-l,u=this.inTangents,f=this.outTangents;if(!u||!f){let p=(n-t)/(s-t),S=1-p;for(let g=0;g!==l;++g)
r[g]=o[c+g]*S+o[a+g]*p;return r}let h=l*2,d=e-1;for(let p=0;p!==l;++p){let S=o[c+p],g=o[a+p],_=d*h+p*2,v=f[_],E=f[_+1],M=e*h+p*2,C=u[M],y=u[M+1],m=Xv(n,t,v,C,s);r[p]=pg(m,S,E,y,g)}return r}};function pg(i,e,t,n,s){let r=1-i;return r*r*r*e+3*r*r*i*t+3*r*i*i*n+i*i*i*s}function Wv(i,e,t,n,s){let r=1-i;return 3*r*r*(t-e)+6*r*i*(n-t)+3*i*i*(s-n)}function Xv(i,e,t,n,s){let r=(i-e)/(s-e);for(let o=0;o<8;o++){
let l=pg(r,e,t,n,s)-i;if(Math.abs(l)<1e-10)break;let a=Wv(r,e,t,n,s);if(Math.abs(a)<1e-10)break;r=Math.max(0,Math.min(1,r-l/a))}return r}var ii=class{constructor(e,t,n,s){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=Yr(t,this.TimeBufferType),this.
values=Yr(n,this.ValueBufferType),this.setInterpolation(s||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:Yr(e.times,Array),values:Yr(e.values,Array)};let s=e.getInterpolation();s!==e.DefaultInterpolation&&(n.interpolation=s),vl(e.settings)&&(n.settings={inTangents:Yr(e.settings.inTangents,Array),outTangents:Yr(e.
settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new Yl(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new ql(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new Xl(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new Zl(this.times,
this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case zo:t=this.InterpolantFactoryMethodDiscrete;break;case Ul:t=this.InterpolantFactoryMethodLinear;break;case wl:t=this.InterpolantFactoryMethodSmooth;break;case Ch:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){
let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return et("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return zo;case this.
InterpolantFactoryMethodLinear:return Ul;case this.InterpolantFactoryMethodSmooth:return wl;case this.InterpolantFactoryMethodBezier:return Ch}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,s=t.length;n!==s;++n)t[n]+=e;vl(this.settings)&&(Mm(this.settings.inTangents,e),Mm(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.
times;for(let n=0,s=t.length;n!==s;++n)t[n]*=e;vl(this.settings)&&(bm(this.settings.inTangents,e),bm(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,s=n.length,r=0,o=s-1;for(;r!==s&&n[r]<e;)++r;for(;o!==-1&&n[o]>t;)--o;if(++o,r!==0||o!==s){r>=o&&(o=Math.max(o,1),r=o-1);let l=this.getValueSize();this.times=n.slice(r,o),this.values=this.values.slice(r*l,o*l)}return this}validate(){
let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(Qe("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,s=this.values,r=n.length;r===0&&(Qe("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let l=0;l!==r;l++){let a=n[l];if(typeof a=="number"&&isNaN(a)){Qe("KeyframeTrack: Time is not a valid number.",this,l,a),e=!1;break}if(o!==null&&o>a){Qe("KeyframeTrack: Out \
of order keys.",this,l,a,o),e=!1;break}o=a}if(s!==void 0&&ov(s))for(let l=0,a=s.length;l!==a;++l){let c=s[l];if(isNaN(c)){Qe("KeyframeTrack: Value is not a valid number.",this,l,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),s=this.getInterpolation()===wl,r=e.length-1,o=1;for(let l=1;l<r;++l){let a=!1,c=e[l],u=e[l+1];if(c!==u&&(l!==1||c!==e[0]))
if(s)a=!0;else{let f=l*n,h=f-n,d=f+n;for(let p=0;p!==n;++p){let S=t[f+p];if(S!==t[h+p]||S!==t[d+p]){a=!0;break}}}if(a){if(l!==o){e[o]=e[l];let f=l*n,h=o*n;for(let d=0;d!==n;++d)t[h+d]=t[f+d]}++o}}if(r>0){e[o]=e[r];for(let l=r*n,a=o*n,c=0;c!==n;++c)t[a+c]=t[l+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),
t=this.values.slice(),n=this.constructor,s=new n(this.name,e,t);return s.createInterpolant=this.createInterpolant,vl(this.settings)&&(s.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),s}};function Mm(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]+=e}function bm(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]*=e}ii.prototype.ValueTypeName="";ii.prototype.
TimeBufferType=Float32Array;ii.prototype.ValueBufferType=Float32Array;ii.prototype.DefaultInterpolation=Ul;var Ns=class extends ii{constructor(e,t,n){super(e,t,n)}};Ns.prototype.ValueTypeName="bool";Ns.prototype.ValueBufferType=Array;Ns.prototype.DefaultInterpolation=zo;Ns.prototype.InterpolantFactoryMethodLinear=void 0;Ns.prototype.InterpolantFactoryMethodSmooth=void 0;var $l=class extends ii{constructor(e,t,n,s){
super(e,t,n,s)}};$l.prototype.ValueTypeName="color";var Jl=class extends ii{constructor(e,t,n,s){super(e,t,n,s)}};Jl.prototype.ValueTypeName="number";var Kl=class extends Ds{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,l=this.valueSize,a=(n-t)/(s-t),c=e*l;for(let u=c+l;c!==u;c+=4)kn.slerpFlat(r,0,o,c-l,o,c,a);return r}},ea=class extends ii{constructor(e,t,n,s){
super(e,t,n,s)}InterpolantFactoryMethodLinear(e){return new Kl(this.times,this.values,this.getValueSize(),e)}};ea.prototype.ValueTypeName="quaternion";ea.prototype.InterpolantFactoryMethodSmooth=void 0;var Us=class extends ii{constructor(e,t,n){super(e,t,n)}};Us.prototype.ValueTypeName="string";Us.prototype.ValueBufferType=Array;Us.prototype.DefaultInterpolation=zo;Us.prototype.InterpolantFactoryMethodLinear=
void 0;Us.prototype.InterpolantFactoryMethodSmooth=void 0;var jl=class extends ii{constructor(e,t,n,s){super(e,t,n,s)}};jl.prototype.ValueTypeName="vector";var Ql=class{constructor(e,t,n){let s=this,r=!1,o=0,l=0,a,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(u){l++,r===!1&&s.onStart!==void 0&&s.onStart(u,o,l),r=!0},this.itemEnd=function(u){o++,s.onProgress!==void 0&&s.onProgress(u,o,l),o===l&&(r=!1,s.onLoad!==void 0&&s.onLoad())},this.itemError=function(u){s.onError!==void 0&&
s.onError(u)},this.resolveURL=function(u){return u=u.normalize("NFC"),a?a(u):u},this.setURLModifier=function(u){return a=u,this},this.addHandler=function(u,f){return c.push(u,f),this},this.removeHandler=function(u){let f=c.indexOf(u);return f!==-1&&c.splice(f,2),this},this.getHandler=function(u){for(let f=0,h=c.length;f<h;f+=2){let d=c[f],p=c[f+1];if(d.global&&(d.lastIndex=0),d.test(u))return p}return null},
this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},mg=new Ql,ec=class{constructor(e){this.manager=e!==void 0?e:mg,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="au\
to",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(s,r){n.load(e,s,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=
e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};ec.DEFAULT_MATERIAL_NAME="__DEFAULT";var yl=new B,Sl=new kn,Gi=new B,ta=class extends Yi{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new Ht,this.projectionMatrix=new Ht,this.projectionMatrixInverse=new Ht,this.coordinateSystem=hi,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.
copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(yl,Sl,Gi),Gi.x===1&&Gi.y===1&&Gi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(yl,
Sl,Gi.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let s=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(yl,Sl,Gi),Gi.x===1&&Gi.y===1&&Gi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(yl,Sl,Gi.set(1,1,1)).invert(),s}clone(){return new this.constructor().copy(this)}},Cs=new B,wm=new tt,Tm=new tt,Bn=class extends ta{constructor(e=50,t=1,n=.1,s=2e3){
super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=s,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign(
{},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=to*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(Bo*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return to*2*Math.atan(Math.tan(Bo*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){
return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){Cs.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(Cs.x,Cs.y).multiplyScalar(-e/Cs.z),Cs.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(Cs.x,Cs.y).multiplyScalar(-e/Cs.z)}getViewSize(e,t){return this.getViewBounds(e,wm,Tm),t.subVectors(Tm,wm)}setViewOffset(e,t,n,s,r,o){this.aspect=e/t,this.view===null&&
(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(
Bo*.5*this.fov)/this.zoom,n=2*t,s=this.aspect*n,r=-.5*s,o=this.view;if(this.view!==null&&this.view.enabled){let a=o.fullWidth,c=o.fullHeight;r+=o.offsetX*s/a,t-=o.offsetY*n/c,s*=o.width/a,n*=o.height/c}let l=this.filmOffset;l!==0&&(r+=e*l/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+s,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.
projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var ao=class extends ta{constructor(e=-1,t=1,n=1,s=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=s,this.near=r,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,
this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,s,r,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.
view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,s=(this.top+this.bottom)/2,r=n-e,o=n+e,l=s+t,a=s-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,u=(this.top-this.bottom)/this.view.fullHeight/this.
zoom;r+=c*this.view.offsetX,o=r+c*this.view.width,l-=u*this.view.offsetY,a=l-u*this.view.height}this.projectionMatrix.makeOrthographic(r,o,l,a,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.
top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}};var na=class extends jt{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}};var Zr=-90,$r=1,lo=class extends Yi{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let s=new Bn(Zr,$r,e,t);s.layers=this.layers,this.add(s);let r=new Bn(Zr,$r,e,t);r.layers=this.layers,this.add(r);let o=new Bn(Zr,$r,e,t);o.layers=this.layers,this.add(o);let l=new Bn(Zr,$r,e,t);l.layers=this.layers,this.add(l);let a=new Bn(Zr,
$r,e,t);a.layers=this.layers,this.add(a);let c=new Bn(Zr,$r,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,s,r,o,l,a]=t;for(let c of t)this.remove(c);if(e===hi)n.up.set(0,1,0),n.lookAt(1,0,0),s.up.set(0,1,0),s.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),l.up.set(0,1,0),l.lookAt(0,0,1),a.up.
set(0,1,0),a.lookAt(0,0,-1);else if(e===Ho)n.up.set(0,-1,0),n.lookAt(-1,0,0),s.up.set(0,-1,0),s.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),l.up.set(0,-1,0),l.lookAt(0,0,1),a.up.set(0,-1,0),a.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){
this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:s}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,o,l,a,c,u]=this.children,f=e.getRenderTarget(),h=e.getActiveCubeFace(),d=e.getActiveMipmapLevel(),p=e.xr.enabled;e.xr.enabled=!1;let S=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=
!1;let g=!1;e.isWebGLRenderer===!0?g=e.state.buffers.depth.getReversed():g=e.reversedDepthBuffer,e.setRenderTarget(n,0,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(n,1,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,2,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(n,3,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(
n,4,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),n.texture.mipmapsAutoUpdate=S,e.setRenderTarget(n,5,s),g&&e.autoClear===!1&&e.clearDepth(),e.render(t,u),e.setRenderTarget(f,h,d),e.xr.enabled=p,n.texture.needsPMREMUpdate=!0}},tc=class extends Bn{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var ff="\\[\\]\\.:\\/",qv=new RegExp("["+ff+"]","g"),df="[^"+ff+"]",Yv="[^"+ff.replace("\\.","")+"]",Zv=/((?:WC+[\/:])*)/.source.replace("WC",df),$v=/(WCOD+)?/.source.replace("WCOD",Yv),Jv=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",df),Kv=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",df),jv=new RegExp("^"+Zv+$v+Jv+Kv+"$"),Qv=["material","materials","bones","map"],Ml=["__proto__","constructor","p\
rototype"],Dh=class{constructor(e,t,n){let s=n||Gt.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,s)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,s=this._bindings[n];s!==void 0&&s.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let s=this._targetGroup.nCachedObjects_,r=n.length;s!==r;++s)n[s].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.
nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},Gt=class i{constructor(e,t,n){this.path=t,this.parsedPath=n||i.parseTrackName(t),this.node=i.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){
return e&&e.isAnimationObjectGroup?new i.Composite(e,t,n):new i(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(qv,"")}static parseTrackName(e){let t=jv.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},s=n.nodeName&&n.nodeName.lastIndexOf(".");if(s!==
void 0&&s!==-1){let r=n.nodeName.substring(s+1);Qv.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,s),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(
t);if(n!==void 0)return n}if(e.children){let n=function(r){for(let o=0;o<r.length;o++){let l=r[o];if(l.name===t||l.uuid===t)return l;let a=n(l.children);if(a)return a}return null},s=n(e.children);if(s)return s}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.
length;s!==r;++s)e[t++]=n[s]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.
propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==
r;++s)n[s]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=
!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.
setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,s=t.propertyName,r=t.propertyIndex;if(e||(e=i.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){et("PropertyBinding: No target node found for track: "+this.path+".");return}if(Ml.includes(n)||Ml.includes(t.objectIndex)||Ml.includes(s)||Ml.includes(
r)){Qe("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=t.objectIndex;switch(n){case"materials":if(!e.material){Qe("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){Qe("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}
e=e.material.materials;break;case"bones":if(!e.skeleton){Qe("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let u=0;u<e.length;u++)if(e[u].name===c){c=u;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){Qe("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){Qe("\
PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){Qe("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(c!==void 0){if(e[c]===void 0){Qe("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[s];if(o===void 0){
let c=t.nodeName;Qe("PropertyBinding: Trying to update property for track: "+c+"."+s+" but it wasn't found.",e);return}let l=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?l=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(l=this.Versioning.MatrixWorldNeedsUpdate);let a=this.BindingType.Direct;if(r!==void 0){if(s==="morphTargetInfluences"){if(!e.geometry){Qe("PropertyBinding: Can not bi\
nd to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){Qe("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(o[r]===void 0){Qe("PropertyBinding: Trying to update property index for track: "+this.path+
" but it wasn't found.",e);return}a=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.fromArray!==void 0&&o.toArray!==void 0?(a=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(a=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=s;this.getValue=this.GetterByBindingType[a],this.setValue=this.SetterByBindingTypeAndVersioning[a][l]}unbind(){
this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};Gt.Composite=Dh;Gt.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};Gt.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};Gt.prototype.GetterByBindingType=[Gt.prototype._getValue_direct,Gt.prototype._getValue_array,Gt.prototype._getValue_arrayElement,Gt.prototype.
_getValue_toArray];Gt.prototype.SetterByBindingTypeAndVersioning=[[Gt.prototype._setValue_direct,Gt.prototype._setValue_direct_setNeedsUpdate,Gt.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[Gt.prototype._setValue_array,Gt.prototype._setValue_array_setNeedsUpdate,Gt.prototype._setValue_array_setMatrixWorldNeedsUpdate],[Gt.prototype._setValue_arrayElement,Gt.prototype._setValue_arrayElement_setNeedsUpdate,
Gt.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[Gt.prototype._setValue_fromArray,Gt.prototype._setValue_fromArray_setNeedsUpdate,Gt.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var g1=new Float32Array(1);var Nh=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,s){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,s)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,s){let r=this.elements;return r[0]=e,r[2]=t,r[1]=n,r[3]=s,this}};var Am=new B,bl=new B,Jr=new B,Kr=new B,Rh=new B,ey=new B,ty=new B,ia=class{constructor(e=new B,t=new B){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.
start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){Am.subVectors(e,this.start),bl.subVectors(this.end,this.start);let n=bl.dot(bl);if(n===0)return 0;let r=bl.dot(Am)/n;return t&&(r=ot(r,0,1)),r}closestPointToPoint(e,t,n){let s=this.closestPointToPointParameter(e,t);return this.
delta(n).multiplyScalar(s).add(this.start)}distanceSqToLine3(e,t=ey,n=ty){let s=10000000000000001e-32,r,o,l=this.start,a=e.start,c=this.end,u=e.end;Jr.subVectors(c,l),Kr.subVectors(u,a),Rh.subVectors(l,a);let f=Jr.dot(Jr),h=Kr.dot(Kr),d=Kr.dot(Rh);if(f<=s&&h<=s)return t.copy(l),n.copy(a),t.distanceToSquared(n);if(f<=s)r=0,o=d/h,o=ot(o,0,1);else{let p=Jr.dot(Rh);if(h<=s)o=0,r=ot(-p/f,0,1);else{let S=Jr.
dot(Kr),g=f*h-S*S;g!==0?r=ot((S*d-p*h)/g,0,1):r=0,o=(S*r+d)/h,o<0?(o=0,r=ot(-p/f,0,1)):o>1&&(o=1,r=ot((S-p)/f,0,1))}}return t.copy(l).addScaledVector(Jr,r),n.copy(a).addScaledVector(Kr,o),t.distanceToSquared(n)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(
this)}};function pf(i,e,t,n){let s=ny(n);switch(t){case tf:return i*e;case sf:return i*e/s.components*s.byteLength;case oc:return i*e/s.components*s.byteLength;case Bs:return i*e*2/s.components*s.byteLength;case ac:return i*e*2/s.components*s.byteLength;case nf:return i*e*3/s.components*s.byteLength;case Ei:return i*e*4/s.components*s.byteLength;case lc:return i*e*4/s.components*s.byteLength;case aa:case la:
return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case ca:case ua:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case uc:case fc:return Math.max(i,16)*Math.max(e,8)/4;case cc:case hc:return Math.max(i,8)*Math.max(e,8)/2;case dc:case pc:case gc:case _c:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case mc:case ha:case xc:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case vc:return Math.floor(
(i+3)/4)*Math.floor((e+3)/4)*16;case yc:return Math.floor((i+4)/5)*Math.floor((e+3)/4)*16;case Sc:return Math.floor((i+4)/5)*Math.floor((e+4)/5)*16;case Mc:return Math.floor((i+5)/6)*Math.floor((e+4)/5)*16;case bc:return Math.floor((i+5)/6)*Math.floor((e+5)/6)*16;case wc:return Math.floor((i+7)/8)*Math.floor((e+4)/5)*16;case Tc:return Math.floor((i+7)/8)*Math.floor((e+5)/6)*16;case Ac:return Math.
floor((i+7)/8)*Math.floor((e+7)/8)*16;case Ec:return Math.floor((i+9)/10)*Math.floor((e+4)/5)*16;case Rc:return Math.floor((i+9)/10)*Math.floor((e+5)/6)*16;case Cc:return Math.floor((i+9)/10)*Math.floor((e+7)/8)*16;case Pc:return Math.floor((i+9)/10)*Math.floor((e+9)/10)*16;case Ic:return Math.floor((i+11)/12)*Math.floor((e+9)/10)*16;case Lc:return Math.floor((i+11)/12)*Math.floor((e+11)/12)*16;case Dc:case Nc:case Uc:
return Math.ceil(i/4)*Math.ceil(e/4)*16;case Fc:case Oc:return Math.ceil(i/4)*Math.ceil(e/4)*8;case fa:case Bc:return Math.ceil(i/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function ny(i){switch(i){case si:case Kh:return{byteLength:1,components:1};case ho:case jh:case Ai:return{byteLength:2,components:1};case sc:case rc:return{byteLength:2,components:4};case Ti:case ic:case Wn:
return{byteLength:4,components:1};case Qh:case ef:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?et("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Og(){let i=null,e=!1,t=null,n=null;function s(r,o){n=i.requestAnimationFrame(s),t(r,o)}return{start:function(){e!==!0&&t!==null&&i!==null&&(n=i.requestAnimationFrame(s),e=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){i=r}}}function cy(i){let e=new WeakMap;function t(a,c){let u=a.array,f=a.usage,h=u.byteLength,d=i.createBuffer();
i.bindBuffer(c,d),i.bufferData(c,u,f),a.onUploadCallback();let p;if(u instanceof Float32Array)p=i.FLOAT;else if(typeof Float16Array<"u"&&u instanceof Float16Array)p=i.HALF_FLOAT;else if(u instanceof Uint16Array)p=i.UNSIGNED_SHORT;else if(u instanceof Int16Array)p=i.SHORT;else if(u instanceof Uint32Array)p=i.UNSIGNED_INT;else if(u instanceof Int32Array)p=i.INT;else if(u instanceof Int8Array)p=i.BYTE;else if(u instanceof
Uint8Array)p=i.UNSIGNED_BYTE;else if(u instanceof Uint8ClampedArray)p=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+u);return{buffer:d,type:p,bytesPerElement:u.BYTES_PER_ELEMENT,version:a.version,size:h}}function n(a,c,u){let f=c.array,h=c.updateRanges;if(i.bindBuffer(u,a),h.length===0)i.bufferSubData(u,0,f);else{h.sort(s);let d=0;for(let p=1;p<h.length;p++){
let S=h[d],g=h[p];g.start<=S.start+S.count+1?S.count=Math.max(S.count,g.start+g.count-S.start):(++d,h[d]=g)}h.length=d+1;for(let p=0,S=h.length;p<S;p++){let g=h[p];i.bufferSubData(u,g.start*f.BYTES_PER_ELEMENT,f,g.start,g.count)}c.clearUpdateRanges()}c.onUploadCallback()}function s(a,c){return a.start-c.start}function r(a){return a.isInterleavedBufferAttribute&&(a=a.data),e.get(a)}function o(a){a.
isInterleavedBufferAttribute&&(a=a.data);let c=e.get(a);c&&(i.deleteBuffer(c.buffer),e.delete(a))}function l(a,c){if(a.isInterleavedBufferAttribute&&(a=a.data),a.isGLBufferAttribute){let f=e.get(a);(!f||f.version<a.version)&&e.set(a,{buffer:a.buffer,type:a.type,bytesPerElement:a.elementSize,version:a.version});return}let u=e.get(a);if(u===void 0)e.set(a,t(a,c));else if(u.version<a.version){if(u.size!==
a.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(u.buffer,a,c),u.version=a.version}}return{get:r,remove:o,update:l}}var uy=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,hy=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,fy=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,dy=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,py=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,my=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,gy=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,_y=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,xy=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,vy=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,yy=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,Sy=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,My=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,by=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,wy=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,Ty=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,Ay=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Ey=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,Ry=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,Cy=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,Py=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Iy=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,Ly=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,Dy=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,Ny=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,Uy=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,Fy=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,Oy=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,By=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,ky="gl_FragColor = linearToOutputTexel( gl_FragColor );",zy=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,Vy=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,Gy=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,Hy=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,Wy=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,Xy=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,qy=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,Yy=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,Zy=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,$y=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,Jy=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,Ky=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,jy=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,Qy=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,eS=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,tS=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,nS=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,iS=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,sS=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,rS=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,oS=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,aS=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,lS=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,cS=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,uS=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,hS=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,fS=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,dS=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,pS=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,mS=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,gS=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,_S=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,xS=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,vS=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,yS=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,SS=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,MS=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,bS=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,wS=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,TS=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,AS=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,ES=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,RS=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,CS=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,PS=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,IS=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,LS=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,DS=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,NS=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,US=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,FS=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,OS=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,BS=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,kS=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,zS=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,VS=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,GS=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,HS=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,WS=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,XS=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,qS=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,YS=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,ZS=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,$S=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,JS=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,KS=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,jS=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,QS=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,eM=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,tM=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,nM=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,iM=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,sM=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,rM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,oM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,aM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,lM=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,cM=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,uM=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,hM=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,fM=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,dM=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,pM=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,mM=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,gM=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,_M=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,xM=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,vM=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,yM=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,SM=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,MM=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,bM=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,wM=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,TM=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,AM=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,EM=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,RM=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,CM=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,PM=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,IM=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,LM=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,DM=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,NM=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,UM=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,FM=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,OM=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,BM=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,kM=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,zM=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,VM=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,GM=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,ct={alphahash_fragment:uy,alphahash_pars_fragment:hy,alphamap_fragment:fy,alphamap_pars_fragment:dy,alphatest_fragment:py,alphatest_pars_fragment:my,aomap_fragment:gy,aomap_pars_fragment:_y,batching_pars_vertex:xy,batching_vertex:vy,begin_vertex:yy,beginnormal_vertex:Sy,bsdfs:My,iridescence_fragment:by,bumpmap_pars_fragment:wy,clipping_planes_fragment:Ty,clipping_planes_pars_fragment:Ay,clipping_planes_pars_vertex:Ey,
clipping_planes_vertex:Ry,color_fragment:Cy,color_pars_fragment:Py,color_pars_vertex:Iy,color_vertex:Ly,common:Dy,defaultnormal_vertex:Ny,displacementmap_pars_vertex:Uy,displacementmap_vertex:Fy,emissivemap_fragment:Oy,emissivemap_pars_fragment:By,colorspace_fragment:ky,colorspace_pars_fragment:zy,envmap_fragment:Vy,envmap_common_pars_fragment:Gy,envmap_pars_fragment:Hy,envmap_pars_vertex:Wy,envmap_physical_pars_fragment:tS,
envmap_vertex:Xy,fog_vertex:qy,fog_pars_vertex:Yy,fog_fragment:Zy,fog_pars_fragment:$y,gradientmap_pars_fragment:Jy,lightmap_pars_fragment:Ky,lights_lambert_fragment:jy,lights_lambert_pars_fragment:Qy,lights_pars_begin:eS,lights_toon_fragment:nS,lights_toon_pars_fragment:iS,lights_phong_fragment:sS,lights_phong_pars_fragment:rS,lights_physical_fragment:oS,lights_physical_pars_fragment:aS,lights_fragment_begin:lS,
lights_fragment_maps:cS,lights_fragment_end:uS,lightprobes_pars_fragment:hS,logdepthbuf_fragment:fS,logdepthbuf_pars_fragment:dS,logdepthbuf_pars_vertex:pS,logdepthbuf_vertex:mS,map_fragment:gS,map_pars_fragment:_S,map_particle_fragment:xS,map_particle_pars_fragment:vS,metalnessmap_fragment:yS,metalnessmap_pars_fragment:SS,morphinstance_vertex:MS,morphcolor_vertex:bS,morphnormal_vertex:wS,morphtarget_pars_vertex:TS,
morphtarget_vertex:AS,normal_fragment_begin:ES,normal_fragment_maps:RS,normal_pars_fragment:CS,normal_pars_vertex:PS,normal_vertex:IS,normalmap_pars_fragment:LS,clearcoat_normal_fragment_begin:DS,clearcoat_normal_fragment_maps:NS,clearcoat_pars_fragment:US,iridescence_pars_fragment:FS,opaque_fragment:OS,packing:BS,premultiplied_alpha_fragment:kS,project_vertex:zS,dithering_fragment:VS,dithering_pars_fragment:GS,
roughnessmap_fragment:HS,roughnessmap_pars_fragment:WS,shadowmap_pars_fragment:XS,shadowmap_pars_vertex:qS,shadowmap_vertex:YS,shadowmask_pars_fragment:ZS,skinbase_vertex:$S,skinning_pars_vertex:JS,skinning_vertex:KS,skinnormal_vertex:jS,specularmap_fragment:QS,specularmap_pars_fragment:eM,tonemapping_fragment:tM,tonemapping_pars_fragment:nM,transmission_fragment:iM,transmission_pars_fragment:sM,uv_pars_fragment:rM,
uv_pars_vertex:oM,uv_vertex:aM,worldpos_vertex:lM,background_vert:cM,background_frag:uM,backgroundCube_vert:hM,backgroundCube_frag:fM,cube_vert:dM,cube_frag:pM,depth_vert:mM,depth_frag:gM,distance_vert:_M,distance_frag:xM,equirect_vert:vM,equirect_frag:yM,linedashed_vert:SM,linedashed_frag:MM,meshbasic_vert:bM,meshbasic_frag:wM,meshlambert_vert:TM,meshlambert_frag:AM,meshmatcap_vert:EM,meshmatcap_frag:RM,
meshnormal_vert:CM,meshnormal_frag:PM,meshphong_vert:IM,meshphong_frag:LM,meshphysical_vert:DM,meshphysical_frag:NM,meshtoon_vert:UM,meshtoon_frag:FM,points_vert:OM,points_frag:BM,shadow_vert:kM,shadow_frag:zM,sprite_vert:VM,sprite_frag:GM},xa=class extends Vn{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},s=[n,n,n,n,n,n];this.texture=new Zo(s),
this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},s=new Is(5,5,5),r=new $i({name:"CubemapFromEquirect",uniforms:ur(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:Gn,blending:or});r.uniforms.tEquirect.value=t;let o=new Cn(s,r),l=t.minFilter;return t.minFilter===lr&&(t.minFilter=Tn),new lo(1,10,this).update(e,o),t.minFilter=l,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,n=!0,s=!0){let r=e.getRenderTarget();
for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,n,s);e.setRenderTarget(r)}},Vc=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new lo(1,10,null),this._boxMesh=new Cn(new Is(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===ds||e.mapping===Os?(this._cubemapMaterial===null&&(this._cubemapMaterial=_g(this._name)),
n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=gg(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let s=this._boxMesh,r=this._cubeCamera;s.material=n,r.renderTarget=e,r.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),r.update(this._renderer,
s),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=_g(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=gg(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this.
_equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Gc(i,e,t){return new xa(i,{minFilter:lr,generateMipmaps:e,type:Ai,colorSpace:Vo,depthBuffer:t})}function mo(i,e,t){return new $i({name:i,uniforms:e,vertexShader:ct.cube_vert,fragmentShader:t,
side:Gn,blending:or,depthTest:!1,depthWrite:!1})}function gg(i){return mo(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function _g(i){return mo(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var HM=256,xg=256,WM=512,_f=class{constructor(e){this._cubeMapGenerator=new Vc(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let s=t*9-1,r=(s<0?Math.max(s+1,0):Math.pow(2,s))/64,o=Math.min(Math.max(ma(6/r),16),HM),l=Math.min(2*o,xg),a=2/l,c=2/o,u=Math.max(Math.sqrt(Math.max(r*r-c*c/3-a*a/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===
null&&(n=Gc(o,!1,!1),n.texture.minFilter=Tn);let f=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=XM());let h=this._blurMaterial.uniforms;return h.envMap.value=f.texture,h.falloff.value=-.5/(u*u),h.level.value=Math.log2(f.width/l),h.sourceSize.value=l,h.radius.value=o>16?Math.ceil(4*u/a):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==
null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,s=e.mapping===ds||e.mapping===Os?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(ma(s),xg),WM);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===
null&&(this._sourceTarget=Gc(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function XM(){return mo("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var Le={common:{diffuse:{value:new xt(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Ke},alphaMap:{value:null},alphaMapTransform:{value:new Ke},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Ke}},envmap:{envMap:{value:null},envMapRotation:{value:new Ke},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{
value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Ke}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Ke}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Ke},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Ke},normalScale:{value:new tt(1,1)}},displacementmap:{displacementMap:{
value:null},displacementMapTransform:{value:new Ke},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Ke}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Ke}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Ke}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},
fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new xt(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},
directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},
spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},
rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new xt(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Ke},alphaTest:{
value:0},uvTransform:{value:new Ke}},sprite:{diffuse:{value:new xt(16777215)},opacity:{value:1},center:{value:new tt(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Ke},alphaMap:{value:null},alphaMapTransform:{value:new Ke},alphaTest:{value:0}}},Qi={basic:{uniforms:Ln([Le.common,Le.specularmap,Le.envmap,Le.aomap,Le.lightmap,Le.fog]),vertexShader:ct.meshbasic_vert,fragmentShader:ct.
meshbasic_frag},lambert:{uniforms:Ln([Le.common,Le.specularmap,Le.envmap,Le.aomap,Le.lightmap,Le.emissivemap,Le.bumpmap,Le.normalmap,Le.displacementmap,Le.fog,Le.lights,{emissive:{value:new xt(0)},envMapIntensity:{value:1}}]),vertexShader:ct.meshlambert_vert,fragmentShader:ct.meshlambert_frag},phong:{uniforms:Ln([Le.common,Le.specularmap,Le.envmap,Le.aomap,Le.lightmap,Le.emissivemap,Le.bumpmap,Le.
normalmap,Le.displacementmap,Le.fog,Le.lights,{emissive:{value:new xt(0)},specular:{value:new xt(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:ct.meshphong_vert,fragmentShader:ct.meshphong_frag},standard:{uniforms:Ln([Le.common,Le.envmap,Le.aomap,Le.lightmap,Le.emissivemap,Le.bumpmap,Le.normalmap,Le.displacementmap,Le.roughnessmap,Le.metalnessmap,Le.fog,Le.lights,{emissive:{
value:new xt(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:ct.meshphysical_vert,fragmentShader:ct.meshphysical_frag},toon:{uniforms:Ln([Le.common,Le.aomap,Le.lightmap,Le.emissivemap,Le.bumpmap,Le.normalmap,Le.displacementmap,Le.gradientmap,Le.fog,Le.lights,{emissive:{value:new xt(0)}}]),vertexShader:ct.meshtoon_vert,fragmentShader:ct.meshtoon_frag},matcap:{uniforms:Ln(
[Le.common,Le.bumpmap,Le.normalmap,Le.displacementmap,Le.fog,{matcap:{value:null}}]),vertexShader:ct.meshmatcap_vert,fragmentShader:ct.meshmatcap_frag},points:{uniforms:Ln([Le.points,Le.fog]),vertexShader:ct.points_vert,fragmentShader:ct.points_frag},dashed:{uniforms:Ln([Le.common,Le.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:ct.linedashed_vert,fragmentShader:ct.linedashed_frag},
depth:{uniforms:Ln([Le.common,Le.displacementmap]),vertexShader:ct.depth_vert,fragmentShader:ct.depth_frag},normal:{uniforms:Ln([Le.common,Le.bumpmap,Le.normalmap,Le.displacementmap,{opacity:{value:1}}]),vertexShader:ct.meshnormal_vert,fragmentShader:ct.meshnormal_frag},sprite:{uniforms:Ln([Le.sprite,Le.fog]),vertexShader:ct.sprite_vert,fragmentShader:ct.sprite_frag},background:{uniforms:{uvTransform:{
value:new Ke},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:ct.background_vert,fragmentShader:ct.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Ke}},vertexShader:ct.backgroundCube_vert,fragmentShader:ct.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{
value:1}},vertexShader:ct.cube_vert,fragmentShader:ct.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:ct.equirect_vert,fragmentShader:ct.equirect_frag},distance:{uniforms:Ln([Le.common,Le.displacementmap,{referencePosition:{value:new B},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:ct.distance_vert,fragmentShader:ct.distance_frag},shadow:{uniforms:Ln([Le.lights,
Le.fog,{color:{value:new xt(0)},opacity:{value:1}}]),vertexShader:ct.shadow_vert,fragmentShader:ct.shadow_frag}};Qi.physical={uniforms:Ln([Qi.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Ke},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Ke},clearcoatNormalScale:{value:new tt(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{
value:null},clearcoatRoughnessMapTransform:{value:new Ke},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Ke},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Ke},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},
iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Ke},sheen:{value:0},sheenColor:{value:new xt(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Ke},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Ke},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Ke},transmissionSamplerSize:{
value:new tt},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Ke},attenuationDistance:{value:0},attenuationColor:{value:new xt(0)},specularColor:{value:new xt(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Ke},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Ke},
anisotropyVector:{value:new tt},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Ke}}]),vertexShader:ct.meshphysical_vert,fragmentShader:ct.meshphysical_frag};var kc={r:0,b:0,g:0},qM=new Ht,Bg=new Ke;Bg.set(-1,0,0,0,1,0,0,0,1);function YM(i,e,t,n,s,r){let o=new xt(0),l=s===!0?0:1,a,c,u=null,f=0,h=null,d=new WeakMap,p=null;function S(C){let y=C.isScene===!0?C.background:null;if(y&&y.isTexture){
let m=y.mapping;(m===ds||m===Os||m===ra||m===oa)&&C.backgroundBlurriness>0&&y.isPMREMTexture===!1?y=g(C):y=e.get(y)}return y}function g(C){let y=C.background,m=d.get(C);m===void 0&&(m={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){m.texture.removeEventListener("dispose",m.onTextureDispose),m.texture=null,m.renderTarget.dispose(),m.renderTarget=null}},d.set(C,m));
let w=C.backgroundBlurriness;if(m.texture!==y||m.version!==y.pmremVersion||m.blurriness!==w){let N=y.image;if(!(N&&(y.isCubeTexture===!0?N.length===6&&N.includes(void 0)===!1:N.height>0)))return null;p===null&&(p=new _f(i)),m.renderTarget=p.fromTexture(y,w,m.renderTarget),m.texture!==y&&(m.texture!==null&&m.texture.removeEventListener("dispose",m.onTextureDispose),y.addEventListener("dispose",m.onTextureDispose),
m.texture=y),m.version=y.pmremVersion,m.blurriness=w}return m.renderTarget.texture}function _(C){let y=!1,m=S(C);m===null?E(o,l):m&&m.isColor&&(E(m,1),y=!0);let w=i.xr.getEnvironmentBlendMode();w==="additive"?t.buffers.color.setClear(0,0,0,1,r):w==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(i.autoClear||y)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),
i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function v(C,y){let m=S(y);m&&m.isCubeTexture?(c===void 0&&(c=new Cn(new Is(1,1,1),new $i({name:"BackgroundCubeMaterial",uniforms:ur(Qi.backgroundCube.uniforms),vertexShader:Qi.backgroundCube.vertexShader,fragmentShader:Qi.backgroundCube.fragmentShader,side:Gn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute(
"normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(w,N,R){this.matrixWorld.copyPosition(R.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=m,c.material.uniforms.backgroundBlurriness.value=y.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=y.backgroundIntensity,
c.material.uniforms.backgroundRotation.value.setFromMatrix4(qM.makeRotationFromEuler(y.backgroundRotation)).transpose(),m.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(Bg),c.material.toneMapped=gt.getTransfer(m.colorSpace)!==Tt,(u!==m||f!==m.version||h!==i.toneMapping)&&(c.material.needsUpdate=!0,u=m,f=m.version,h=i.toneMapping),c.layers.enableAll(),C.unshift(
c,c.geometry,c.material,0,0,null)):m&&m.isTexture&&(a===void 0&&(a=new Cn(new rr(2,2),new $i({name:"BackgroundMaterial",uniforms:ur(Qi.background.uniforms),vertexShader:Qi.background.vertexShader,fragmentShader:Qi.background.fragmentShader,side:Fs,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),a.geometry.deleteAttribute("normal"),Object.defineProperty(a.material,"map",{get:function(){return this.
uniforms.t2D.value}}),n.update(a)),a.material.uniforms.t2D.value=m,a.material.uniforms.backgroundIntensity.value=y.backgroundIntensity,a.material.toneMapped=gt.getTransfer(m.colorSpace)!==Tt,m.matrixAutoUpdate===!0&&m.updateMatrix(),a.material.uniforms.uvTransform.value.copy(m.matrix),(u!==m||f!==m.version||h!==i.toneMapping)&&(a.material.needsUpdate=!0,u=m,f=m.version,h=i.toneMapping),a.layers.enableAll(),
C.unshift(a,a.geometry,a.material,0,0,null))}function E(C,y){C.getRGB(kc,hf(i)),t.buffers.color.setClear(kc.r,kc.g,kc.b,y,r)}function M(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),a!==void 0&&(a.geometry.dispose(),a.material.dispose(),a=void 0),d=new WeakMap,p!==null&&(p.dispose(),p=null)}return{getClearColor:function(){return o},setClearColor:function(C,y=1){o.set(C),l=y,E(
o,l)},getClearAlpha:function(){return l},setClearAlpha:function(C){l=C,E(o,l)},render:_,addToRenderList:v,dispose:M}}function ZM(i,e){let t=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},s=h(null),r=s,o=!1;function l(D,k,U,V,H){let $=!1,G=f(D,V,U,k);r!==G&&(r=G,c(r.object)),$=d(D,V,U,H),$&&p(D,V,U,H),H!==null&&e.update(H,i.ELEMENT_ARRAY_BUFFER),($||o)&&(o=!1,M(D,k,U,V),H!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,
e.get(H).buffer))}function a(){return i.createVertexArray()}function c(D){return i.bindVertexArray(D)}function u(D){return i.deleteVertexArray(D)}function f(D,k,U,V){let H=V.wireframe===!0,$=n[k.id];$===void 0&&($={},n[k.id]=$);let G=D.isInstancedMesh===!0?D.id:0,ie=$[G];ie===void 0&&(ie={},$[G]=ie);let J=ie[U.id];J===void 0&&(J={},ie[U.id]=J);let Q=J[H];return Q===void 0&&(Q=h(a()),J[H]=Q),Q}function h(D){
let k=[],U=[],V=[];for(let H=0;H<t;H++)k[H]=0,U[H]=0,V[H]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:k,enabledAttributes:U,attributeDivisors:V,object:D,attributes:{},index:null}}function d(D,k,U,V){let H=r.attributes,$=k.attributes,G=0,ie=U.getAttributes();for(let J in ie)if(ie[J].location>=0){let ue=H[J],ce=$[J];if(ce===void 0&&(J==="instanceMatrix"&&D.instanceMatrix&&(ce=D.instanceMatrix),
J==="instanceColor"&&D.instanceColor&&(ce=D.instanceColor)),ue===void 0||ue.attribute!==ce||ce&&ue.data!==ce.data)return!0;G++}return r.attributesNum!==G||r.index!==V}function p(D,k,U,V){let H={},$=k.attributes,G=0,ie=U.getAttributes();for(let J in ie)if(ie[J].location>=0){let ue=$[J];ue===void 0&&(J==="instanceMatrix"&&D.instanceMatrix&&(ue=D.instanceMatrix),J==="instanceColor"&&D.instanceColor&&
(ue=D.instanceColor));let ce={};ce.attribute=ue,ue&&ue.data&&(ce.data=ue.data),H[J]=ce,G++}r.attributes=H,r.attributesNum=G,r.index=V}function S(){let D=r.newAttributes;for(let k=0,U=D.length;k<U;k++)D[k]=0}function g(D){_(D,0)}function _(D,k){let U=r.newAttributes,V=r.enabledAttributes,H=r.attributeDivisors;U[D]=1,V[D]===0&&(i.enableVertexAttribArray(D),V[D]=1),H[D]!==k&&(i.vertexAttribDivisor(D,
k),H[D]=k)}function v(){let D=r.newAttributes,k=r.enabledAttributes;for(let U=0,V=k.length;U<V;U++)k[U]!==D[U]&&(i.disableVertexAttribArray(U),k[U]=0)}function E(D,k,U,V,H,$,G){G===!0?i.vertexAttribIPointer(D,k,U,H,$):i.vertexAttribPointer(D,k,U,V,H,$)}function M(D,k,U,V){S();let H=V.attributes,$=U.getAttributes(),G=k.defaultAttributeValues;for(let ie in $){let J=$[ie];if(J.location>=0){let Q=H[ie];
if(Q===void 0&&(ie==="instanceMatrix"&&D.instanceMatrix&&(Q=D.instanceMatrix),ie==="instanceColor"&&D.instanceColor&&(Q=D.instanceColor)),Q!==void 0){let ue=Q.normalized,ce=Q.itemSize,de=e.get(Q);if(de===void 0)continue;let j=de.buffer,ge=de.type,xe=de.bytesPerElement,Ae=ge===i.INT||ge===i.UNSIGNED_INT||Q.gpuType===ic;if(Q.isInterleavedBufferAttribute){let Me=Q.data,He=Me.isInterleavedBuffer===!0?
Me.stride:Me.itemSize,st=Q.offset;if(Me.isInstancedInterleavedBuffer||Me.isInstancedBufferAttribute){for(let ze=0;ze<J.locationSize;ze++)_(J.location+ze,Me.meshPerAttribute);D.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=Me.meshPerAttribute*Me.count)}else for(let ze=0;ze<J.locationSize;ze++)g(J.location+ze);i.bindBuffer(i.ARRAY_BUFFER,j);for(let ze=0;ze<J.locationSize;ze++)
E(J.location+ze,ce/J.locationSize,ge,ue,He*xe,(st+ce/J.locationSize*ze)*xe,Ae)}else{if(Q.isInstancedBufferAttribute){for(let Me=0;Me<J.locationSize;Me++)_(J.location+Me,Q.meshPerAttribute);D.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=Q.meshPerAttribute*Q.count)}else for(let Me=0;Me<J.locationSize;Me++)g(J.location+Me);i.bindBuffer(i.ARRAY_BUFFER,j);for(let Me=0;Me<J.locationSize;Me++)
E(J.location+Me,ce/J.locationSize,ge,ue,ce*xe,ce/J.locationSize*Me*xe,Ae)}}else if(G!==void 0){let ue=G[ie];if(ue!==void 0)switch(ue.length){case 2:i.vertexAttrib2fv(J.location,ue);break;case 3:i.vertexAttrib3fv(J.location,ue);break;case 4:i.vertexAttrib4fv(J.location,ue);break;default:i.vertexAttrib1fv(J.location,ue)}}}}v()}function C(){N();for(let D in n){let k=n[D];for(let U in k){let V=k[U];for(let H in V){
let $=V[H];for(let G in $)u($[G].object),delete $[G];delete V[H]}}delete n[D]}}function y(D){if(n[D.id]===void 0)return;let k=n[D.id];for(let U in k){let V=k[U];for(let H in V){let $=V[H];for(let G in $)u($[G].object),delete $[G];delete V[H]}}delete n[D.id]}function m(D){for(let k in n){let U=n[k];for(let V in U){let H=U[V];if(H[D.id]===void 0)continue;let $=H[D.id];for(let G in $)u($[G].object),delete $[G];
delete H[D.id]}}}function w(D){for(let k in n){let U=n[k],V=D.isInstancedMesh===!0?D.id:0,H=U[V];if(H!==void 0){for(let $ in H){let G=H[$];for(let ie in G)u(G[ie].object),delete G[ie];delete H[$]}delete U[V],Object.keys(U).length===0&&delete n[k]}}}function N(){R(),o=!0,r!==s&&(r=s,c(r.object))}function R(){s.geometry=null,s.program=null,s.wireframe=!1}return{setup:l,reset:N,resetDefaultState:R,dispose:C,
releaseStatesOfGeometry:y,releaseStatesOfObject:w,releaseStatesOfProgram:m,initAttributes:S,enableAttribute:g,disableUnusedAttributes:v}}function $M(i,e,t){let n;function s(a){n=a}function r(a,c){i.drawArrays(n,a,c),t.update(c,n,1)}function o(a,c,u){u!==0&&(i.drawArraysInstanced(n,a,c,u),t.update(c,n,u))}function l(a,c,u){if(u===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,a,0,c,0,u);
let h=0;for(let d=0;d<u;d++)h+=c[d];t.update(h,n,1)}this.setMode=s,this.render=r,this.renderInstances=o,this.renderMultiDraw=l}function JM(i,e,t,n){let s;function r(){if(s!==void 0)return s;if(e.has("EXT_texture_filter_anisotropic")===!0){let m=e.get("EXT_texture_filter_anisotropic");s=i.getParameter(m.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else s=0;return s}function o(m){return!(m!==Ei&&n.convert(m)!==i.
getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function l(m){let w=m===Ai&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(m!==si&&m!==Wn&&!w&&n.convert(m)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function a(m){if(m==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).
precision>0)return"highp";m="mediump"}return m==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",u=a(c);u!==c&&(et("WebGLRenderer:",c,"not supported, using",u,"instead."),c=u);let f=t.reversedDepthBuffer===!0&&e.has("EXT_clip_co\
ntrol"),h=t.logarithmicDepthBuffer===!0&&f===!1;t.reversedDepthBuffer===!0&&f===!1&&et("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&f===!0&&et("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let d=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),
p=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),S=i.getParameter(i.MAX_TEXTURE_SIZE),g=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),_=i.getParameter(i.MAX_VERTEX_ATTRIBS),v=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),E=i.getParameter(i.MAX_VARYING_VECTORS),M=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),C=i.getParameter(i.MAX_SAMPLES),y=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,
getMaxPrecision:a,textureFormatReadable:o,textureTypeReadable:l,precision:c,logarithmicDepthBuffer:h,reversedDepthBuffer:f,maxTextures:d,maxVertexTextures:p,maxTextureSize:S,maxCubemapSize:g,maxAttributes:_,maxVertexUniforms:v,maxVaryings:E,maxFragmentUniforms:M,maxSamples:C,samples:y}}function KM(i){let e=this,t=null,n=0,s=!1,r=!1,o=new ni,l=new Ke,a={value:null,needsUpdate:!1};this.uniform=a,this.
numPlanes=0,this.numIntersection=0,this.init=function(f,h){let d=f.length!==0||h||n!==0||s;return s=h,n=f.length,d},this.beginShadows=function(){r=!0,u(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(f,h){t=u(f,h,0)},this.setState=function(f,h,d){let p=f.clippingPlanes,S=f.clipIntersection,g=f.clipShadows,_=i.get(f);if(!s||p===null||p.length===0||r&&!g)r?u(null):c();else{let v=r?
0:n,E=v*4,M=_.clippingState||null;a.value=M,M=u(p,h,E,d);for(let C=0;C!==E;++C)M[C]=t[C];_.clippingState=M,this.numIntersection=S?this.numPlanes:0,this.numPlanes+=v}};function c(){a.value!==t&&(a.value=t,a.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function u(f,h,d,p){let S=f!==null?f.length:0,g=null;if(S!==0){if(g=a.value,p!==!0||g===null){let _=d+S*4,v=h.matrixWorldInverse;l.getNormalMatrix(
v),(g===null||g.length<_)&&(g=new Float32Array(_));for(let E=0,M=d;E!==S;++E,M+=4)o.copy(f[E]).applyMatrix4(v,l),o.normal.toArray(g,M),g[M+3]=o.constant}a.value=g,a.needsUpdate=!0}return e.numPlanes=S,e.numIntersection=0,g}}var vg=256,jM=3,QM=20,kg=256,zg=16,eb=3,tb=new B,nb=new xt,Hc=class i{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Vc(e,"\
PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,s=100,r={}){let{size:o=256,position:l=tb}=r,a=this._renderer;this._setSize(o);let c=this._allocateTarget(),u=this._getSourceTarget(!0);t>0&&(u.texture.mipmapsAutoUpdate=!1);let f=a.autoClear,h=a.autoClearColor,d=a.autoClearDepth,p=a.autoClearStencil,S=e.background;a.autoClear=!0,a.autoClearColor=
!0,a.autoClearDepth=!0,a.autoClearStencil=!0,S===null&&(e.background=a.getClearColor(nb));let g=new lo(n,s,u);return g.position.copy(l),g.update(a,e),a.autoClear=f,a.autoClearColor=h,a.autoClearDepth=d,a.autoClearStencil=p,e.background=S,t>0&&(u.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this.
_fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.
dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(vg,ma(e))}_fromTexture(e,t){e.mapping===ds||e.mapping===Os?this._setSize(e.image.length===0?vg:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),
this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=Gc(e,!1,!1),n=Math.log2(e)-jM;for(let s=0;s<=n;s++)t.texture.mipmaps.push({width:e>>s,height:e>>s});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=Gc(t,!0,e)),this.
_sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=ib(),this._integrationMaterial=sb());let t=this._cubeSize,n=e.texture.mipmaps.length-1,s=this._ggxMaterial.uniforms;s.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/zg);for(let o=0;o<=n;o++){let l=i.lodToRoughness(o,n);if(o>
n-eb)r.roughness.value=l,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let a=l>0?Math.log2(t)+.5*Math.log2(6/(kg*Math.pow(l,4)))+.5:0;s.roughness.value=l,s.lodBias.value=a,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=rb());let n=this._blurMaterial,s=n.uniforms,r=this._sourceTarget;s.sigma.value=Math.min(t,Math.
PI)/Math.SQRT2,s.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,n),s.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,n)}};function ib(){return mo("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${kg}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function sb(){return mo("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:zg}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function rb(){return mo("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${QM}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function ob(i){let e=new WeakMap,t=new WeakMap,n=null;function s(h,d=!1){return h==null?null:d?o(h):r(h)}function r(h){if(h&&h.isTexture){let d=h.mapping;if(d===ra||d===oa)if(e.has(h)){let p=e.get(h).texture;return l(p,h.mapping)}else{let p=h.image;if(p&&p.height>0){let S=new xa(p.height);return S.fromEquirectangularTexture(i,h),e.set(h,S),h.addEventListener("dispose",c),l(S.texture,h.mapping)}else
return null}}return h}function o(h){if(h&&h.isTexture&&h.isPMREMTexture!==!0){let d=h.mapping,p=d===ra||d===oa,S=d===ds||d===Os;if(p||S){let g=t.get(h),_=g!==void 0?g.texture.pmremVersion:0;if(h.isRenderTargetTexture&&h.pmremVersion!==_)return n===null&&(n=new Hc(i)),g=p?n.fromEquirectangular(h,g):n.fromCubemap(h,g),g.texture.pmremVersion=h.pmremVersion,t.set(h,g),g.texture;if(g!==void 0)return g.
texture;{let v=h.image;return p&&v&&v.height>0||S&&v&&a(v)?(n===null&&(n=new Hc(i)),g=p?n.fromEquirectangular(h):n.fromCubemap(h),g.texture.pmremVersion=h.pmremVersion,t.set(h,g),h.addEventListener("dispose",u),g.texture):null}}}return h}function l(h,d){return d===ra?h.mapping=ds:d===oa&&(h.mapping=Os),h}function a(h){let d=0,p=6;for(let S=0;S<p;S++)h[S]!==void 0&&d++;return d===p}function c(h){let d=h.
target;d.removeEventListener("dispose",c);let p=e.get(d);p!==void 0&&(e.delete(d),p.dispose())}function u(h){let d=h.target;d.removeEventListener("dispose",u);let p=t.get(d);p!==void 0&&(t.delete(d),p.dispose())}function f(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:s,dispose:f}}function ab(i){let e={};function t(n){if(e[n]!==void 0)return e[n];let s=i.getExtension(n);return e[n]=
s,s}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let s=t(n);return s===null&&Wi("WebGLRenderer: "+n+" extension not supported."),s}}}function lb(i,e,t,n){let s={},r=new WeakMap,
o=new FinalizationRegistry(p=>delete s[p]);function l(p){a(p.target)}function a(p){p.index!==null&&e.remove(p.index);for(let g in p.attributes)e.remove(p.attributes[g]);p.removeEventListener("dispose",l),delete s[p.id],o.unregister(p);let S=r.get(p);S&&(e.remove(S),r.delete(p)),n.releaseStatesOfGeometry(p),p.isInstancedBufferGeometry===!0&&delete p._maxInstanceCount,t.memory.geometries--}function c(p,S){
return s[S.id]!==void 0||(S.addEventListener("dispose",l),s[S.id]=new WeakRef(S),o.register(S,S.id,S),t.memory.geometries++),S}function u(p){let S=p.attributes;for(let g in S)e.update(S[g],i.ARRAY_BUFFER)}function f(p){let S=p.index,g=p.attributes.position,_=0;if(g===void 0)return;let v=S!==null?S.count:g.count-1,E=g.count>=65535?nr:tr,M=new E(Math.ceil(v/3)*6,1),C=M.array;if(S!==null){let m=S.array;
_=S.version;for(let w=0,N=0;w<v;w+=3){let R=m[w+0],D=m[w+1],k=m[w+2];C[N++]=R,C[N++]=D,C[N++]=D,C[N++]=k,C[N++]=k,C[N++]=R}}else{_=g.version;for(let m=0,w=0;m<v;m+=3){let N=m+0,R=m+1,D=m+2;C[w++]=N,C[w++]=R,C[w++]=R,C[w++]=D,C[w++]=D,C[w++]=N}}M.version=_;let y=r.get(p);y&&e.remove(y),r.set(p,M)}function h(p){let S=r.get(p);if(S){let g=p.index;g!==null&&S.version<g.version&&f(p)}else f(p);return r.
get(p)}function d(){for(let p in s){let S=s[p].deref();S!==void 0&&a(S)}}return{get:c,update:u,getWireframeAttribute:h,dispose:d}}function cb(i,e,t){let n;function s(f){n=f}let r,o;function l(f){r=f.type,o=f.bytesPerElement}function a(f,h){i.drawElements(n,h,r,f*o),t.update(h,n,1)}function c(f,h,d){d!==0&&(i.drawElementsInstanced(n,h,r,f*o,d),t.update(h,n,d))}function u(f,h,d){if(d===0)return;e.get(
"WEBGL_multi_draw").multiDrawElementsWEBGL(n,h,0,r,f,0,d);let S=0;for(let g=0;g<d;g++)S+=h[g];t.update(S,n,1)}this.setMode=s,this.setIndex=l,this.render=a,this.renderInstances=c,this.renderMultiDraw=u}function ub(i){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,o,l){switch(t.calls++,o){case i.TRIANGLES:t.triangles+=l*(r/3);break;case i.LINES:t.lines+=
l*(r/2);break;case i.LINE_STRIP:t.lines+=l*(r-1);break;case i.LINE_LOOP:t.lines+=l*r;break;case i.POINTS:t.points+=l*r;break;default:Qe("WebGLInfo: Unknown draw mode:",o);break}}function s(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:s,update:n}}function hb(i,e,t){let n=new WeakMap,s=new Lt;function r(o,l,a){let c=o.morphTargetInfluences,
u=l.morphAttributes.position||l.morphAttributes.normal||l.morphAttributes.color,f=u!==void 0?u.length:0,h=n.get(l);if(h===void 0||h.count!==f){let N=function(){m.dispose(),n.delete(l),l.removeEventListener("dispose",N)};h!==void 0&&h.texture.dispose();let d=l.morphAttributes.position!==void 0,p=l.morphAttributes.normal!==void 0,S=l.morphAttributes.color!==void 0,g=l.morphAttributes.position||[],_=l.
morphAttributes.normal||[],v=l.morphAttributes.color||[],E=0;d===!0&&(E=1),p===!0&&(E=2),S===!0&&(E=3);let M=l.attributes.position.count*E,C=1;M>e.maxTextureSize&&(C=Math.ceil(M/e.maxTextureSize),M=e.maxTextureSize);let y=new Float32Array(M*C*4*f),m=new Xo(y,M,C,f);m.type=Wn,m.needsUpdate=!0;let w=E*4;for(let R=0;R<f;R++){let D=g[R],k=_[R],U=v[R],V=M*C*4*R;for(let H=0;H<D.count;H++){let $=H*w;d===
!0&&(s.fromBufferAttribute(D,H),y[V+$+0]=s.x,y[V+$+1]=s.y,y[V+$+2]=s.z,y[V+$+3]=0),p===!0&&(s.fromBufferAttribute(k,H),y[V+$+4]=s.x,y[V+$+5]=s.y,y[V+$+6]=s.z,y[V+$+7]=0),S===!0&&(s.fromBufferAttribute(U,H),y[V+$+8]=s.x,y[V+$+9]=s.y,y[V+$+10]=s.z,y[V+$+11]=U.itemSize===4?s.w:1)}}h={count:f,texture:m,size:new tt(M,C)},n.set(l,h),l.addEventListener("dispose",N)}if(o.isInstancedMesh===!0&&o.morphTexture!==
null)a.getUniforms().setValue(i,"morphTexture",o.morphTexture,t);else{let d=0;for(let S=0;S<c.length;S++)d+=c[S];let p=l.morphTargetsRelative?1:1-d;a.getUniforms().setValue(i,"morphTargetBaseInfluence",p),a.getUniforms().setValue(i,"morphTargetInfluences",c)}a.getUniforms().setValue(i,"morphTargetsTexture",h.texture,t),a.getUniforms().setValue(i,"morphTargetsTextureSize",h.size)}return{update:r}}function fb(i,e,t,n,s){
let r=new WeakMap;function o(c){let u=s.render.frame,f=c.geometry,h=e.get(c,f);if(r.get(h)!==u&&(e.update(h),r.set(h,u)),c.isInstancedMesh&&(c.hasEventListener("dispose",a)===!1&&c.addEventListener("dispose",a),r.get(c)!==u&&(t.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,i.ARRAY_BUFFER),r.set(c,u))),c.isSkinnedMesh){let d=c.skeleton;r.get(d)!==u&&(d.update(),
r.set(d,u))}return h}function l(){r=new WeakMap}function a(c){let u=c.target;u.removeEventListener("dispose",a),n.releaseStatesOfObject(u),t.remove(u.instanceMatrix),u.instanceColor!==null&&t.remove(u.instanceColor)}return{update:o,dispose:l}}var db={[Gh]:"LINEAR_TONE_MAPPING",[Hh]:"REINHARD_TONE_MAPPING",[Wh]:"CINEON_TONE_MAPPING",[Xh]:"ACES_FILMIC_TONE_MAPPING",[Yh]:"AGX_TONE_MAPPING",[Zh]:"NEUT\
RAL_TONE_MAPPING",[qh]:"CUSTOM_TONE_MAPPING"};function pb(i,e,t,n,s,r){let o=new Vn(e,t,{type:i,depthBuffer:s,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),l=null,a=null,c=null,u=new jt;u.setAttribute("position",new It([-1,3,0,-1,-1,0,3,-1,0],3)),u.setAttribute("uv",new It([0,2,0,0,2,0],2));let f=new oo(
{uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),h=new Cn(u,f),d=new ao(-1,1,1,-1,0,1),p=null,S=null,g=!1,_,v=null,E=[],M=!1,C=performance.now();this.setSize=function(y,m){o.setSize(y,m),l!==null&&l.setSize(y,m),a!==null&&a.setSize(y,m);for(let w=0;w<E.length;w++){let N=E[w];N.setSize&&N.setSize(y,m)}},this.setEffects=function(y){E=y,M=E.length>0&&E[0].isRenderPass===!0;let m=o.width,w=o.height;E.length>0&&l===
null&&(l=new Vn(m,w,{type:Ai,depthBuffer:!1,stencilBuffer:!1}),a=new Vn(m,w,{type:Ai,depthBuffer:!1,stencilBuffer:!1}));let N=s===!0&&E.some(R=>R.needsDepthTexture===!0);N!==(o.depthTexture!==null)&&(N===!0&&c===null&&(c=new wi(m,w),r===!0&&(c.format=Ki,c.type=cr)),o.dispose(),o.depthTexture=N?c:null,o.resolveDepthBuffer=N,o.storeMultisampledDepthBuffer=N);for(let R=0;R<E.length;R++){let D=E[R];D.
setSize&&D.setSize(m,w),N&&D.needsDepthTexture===!0&&D.setDepthTexture&&D.setDepthTexture(c)}},this.begin=function(y,m){if(g||y.toneMapping===Ji&&E.length===0)return!1;if(v=m,m!==null){let w=m.width,N=m.height;(o.width!==w||o.height!==N)&&this.setSize(w,N)}return M===!1&&y.setRenderTarget(o),_=y.toneMapping,y.toneMapping=Ji,!0},this.hasRenderPass=function(){return M},this.end=function(y){y.toneMapping=
_,g=!0;let m=performance.now(),w=(m-C)/1e3;C=m;let N=o,R=l;for(let D=0;D<E.length;D++){let k=E[D];k.enabled!==!1&&(k.render(y,R,N,w),k.needsSwap!==!1&&(N=R,R=R===l?a:l))}if(p!==y.outputColorSpace||S!==y.toneMapping){p=y.outputColorSpace,S=y.toneMapping,f.defines={},gt.getTransfer(p)===Tt&&(f.defines.SRGB_TRANSFER="");let D=db[S];D&&(f.defines[D]=""),f.needsUpdate=!0}f.uniforms.tDiffuse.value=N.texture,
y.setRenderTarget(v),y.render(h,d),v=null,g=!1},this.isCompositing=function(){return g},this.dispose=function(){o.dispose(),l!==null&&l.dispose(),a!==null&&a.dispose(),c!==null&&c.dispose(),u.dispose(),f.dispose()}}var Vg=new zn,Gg=new wi(1,1),Hg=new Jo(1),Wg=new Xo,Xg=new Bl,qg=new Zo,yg=[],Sg=[],Mg=new Float32Array(16),bg=new Float32Array(9),wg=new Float32Array(4);function go(i,e,t){let n=i[0];if(n<=
0||n>0)return i;let s=e*t,r=yg[s];if(r===void 0&&(r=new Float32Array(s),yg[s]=r),e!==0){n.toArray(r,0);for(let o=1,l=0;o!==e;++o)l+=t,i[o].toArray(r,l)}return r}function _n(i,e){if(i.length!==e.length)return!1;for(let t=0,n=i.length;t<n;t++)if(i[t]!==e[t])return!1;return!0}function xn(i,e){for(let t=0,n=e.length;t<n;t++)i[t]=e[t]}function Xc(i,e){let t=Sg[e];t===void 0&&(t=new Int32Array(e),Sg[e]=
t);for(let n=0;n!==e;++n)t[n]=i.allocateTextureUnit();return t}function mb(i,e){let t=this.cache;t[0]!==e&&(i.uniform1f(this.addr,e),t[0]=e)}function gb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(_n(t,e))return;i.uniform2fv(this.addr,e),xn(t,e)}}function _b(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||
t[2]!==e.z)&&(i.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(i.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(_n(t,e))return;i.uniform3fv(this.addr,e),xn(t,e)}}function xb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=
e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(_n(t,e))return;i.uniform4fv(this.addr,e),xn(t,e)}}function vb(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(_n(t,e))return;i.uniformMatrix2fv(this.addr,!1,e),xn(t,e)}else{if(_n(t,n))return;wg.set(n),i.uniformMatrix2fv(this.addr,!1,wg),xn(t,n)}}function yb(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(_n(t,e))return;i.uniformMatrix3fv(this.addr,
!1,e),xn(t,e)}else{if(_n(t,n))return;bg.set(n),i.uniformMatrix3fv(this.addr,!1,bg),xn(t,n)}}function Sb(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(_n(t,e))return;i.uniformMatrix4fv(this.addr,!1,e),xn(t,e)}else{if(_n(t,n))return;Mg.set(n),i.uniformMatrix4fv(this.addr,!1,Mg),xn(t,n)}}function Mb(i,e){let t=this.cache;e=Number(e),t[0]!==e&&(i.uniform1i(this.addr,e),t[0]=e)}function bb(i,e){
let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(_n(t,e))return;i.uniform2iv(this.addr,e),xn(t,e)}}function wb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(_n(t,e))return;i.uniform3iv(this.addr,e),xn(t,e)}}function Tb(i,e){let t=this.
cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(_n(t,e))return;i.uniform4iv(this.addr,e),xn(t,e)}}function Ab(i,e){let t=this.cache;t[0]!==e&&(i.uniform1ui(this.addr,e),t[0]=e)}function Eb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2ui(this.addr,e.x,e.y),t[0]=
e.x,t[1]=e.y);else{if(_n(t,e))return;i.uniform2uiv(this.addr,e),xn(t,e)}}function Rb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(_n(t,e))return;i.uniform3uiv(this.addr,e),xn(t,e)}}function Cb(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4ui(this.
addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(_n(t,e))return;i.uniform4uiv(this.addr,e),xn(t,e)}}function qc(i){return i.version===0&&(i.compareFunction=af,i.needsUpdate=!0),i}function Pb(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_2D_SHADOW?r=qc(Gg):r=Vg,t.setTexture2D(e||r,s)}function Ib(i,e,t){let n=this.
cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture3D(e||Xg,s)}function Lb(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_CUBE_SHADOW?r=qc(Hg):r=qg,t.setTextureCube(e||r,s)}function Db(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture2DArray(
e||Wg,s)}function Nb(i){switch(i){case 5126:return mb;case 35664:return gb;case 35665:return _b;case 35666:return xb;case 35674:return vb;case 35675:return yb;case 35676:return Sb;case 5124:case 35670:return Mb;case 35667:case 35671:return bb;case 35668:case 35672:return wb;case 35669:case 35673:return Tb;case 5125:return Ab;case 36294:return Eb;case 36295:return Rb;case 36296:return Cb;case 35678:case 36198:case 36298:case 36306:case 35682:
return Pb;case 35679:case 36299:case 36307:return Ib;case 35680:case 36300:case 36308:case 36293:return Lb;case 36289:case 36303:case 36311:case 36292:return Db}}function Ub(i,e){i.uniform1fv(this.addr,e)}function Fb(i,e){let t=go(e,this.size,2);i.uniform2fv(this.addr,t)}function Ob(i,e){let t=go(e,this.size,3);i.uniform3fv(this.addr,t)}function Bb(i,e){let t=go(e,this.size,4);i.uniform4fv(this.addr,
t)}function kb(i,e){let t=go(e,this.size,4);i.uniformMatrix2fv(this.addr,!1,t)}function zb(i,e){let t=go(e,this.size,9);i.uniformMatrix3fv(this.addr,!1,t)}function Vb(i,e){let t=go(e,this.size,16);i.uniformMatrix4fv(this.addr,!1,t)}function Gb(i,e){i.uniform1iv(this.addr,e)}function Hb(i,e){i.uniform2iv(this.addr,e)}function Wb(i,e){i.uniform3iv(this.addr,e)}function Xb(i,e){i.uniform4iv(this.addr,
e)}function qb(i,e){i.uniform1uiv(this.addr,e)}function Yb(i,e){i.uniform2uiv(this.addr,e)}function Zb(i,e){i.uniform3uiv(this.addr,e)}function $b(i,e){i.uniform4uiv(this.addr,e)}function Jb(i,e,t){let n=this.cache,s=e.length,r=Xc(t,s);_n(n,r)||(i.uniform1iv(this.addr,r),xn(n,r));let o;this.type===i.SAMPLER_2D_SHADOW?o=qc(Gg):o=Vg;for(let l=0;l!==s;++l)t.setTexture2D(e[l]||o,r[l])}function Kb(i,e,t){
let n=this.cache,s=e.length,r=Xc(t,s);_n(n,r)||(i.uniform1iv(this.addr,r),xn(n,r));for(let o=0;o!==s;++o)t.setTexture3D(e[o]||Xg,r[o])}function jb(i,e,t){let n=this.cache,s=e.length,r=Xc(t,s);_n(n,r)||(i.uniform1iv(this.addr,r),xn(n,r));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=qc(Hg):o=qg;for(let l=0;l!==s;++l)t.setTextureCube(e[l]||o,r[l])}function Qb(i,e,t){let n=this.cache,s=e.length,r=Xc(t,s);
_n(n,r)||(i.uniform1iv(this.addr,r),xn(n,r));for(let o=0;o!==s;++o)t.setTexture2DArray(e[o]||Wg,r[o])}function ew(i){switch(i){case 5126:return Ub;case 35664:return Fb;case 35665:return Ob;case 35666:return Bb;case 35674:return kb;case 35675:return zb;case 35676:return Vb;case 5124:case 35670:return Gb;case 35667:case 35671:return Hb;case 35668:case 35672:return Wb;case 35669:case 35673:return Xb;case 5125:
return qb;case 36294:return Yb;case 36295:return Zb;case 36296:return $b;case 35678:case 36198:case 36298:case 36306:case 35682:return Jb;case 35679:case 36299:case 36307:return Kb;case 35680:case 36300:case 36308:case 36293:return jb;case 36289:case 36303:case 36311:case 36292:return Qb}}var xf=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=Nb(t.type)}},
vf=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=ew(t.type)}},yf=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let s=this.seq;for(let r=0,o=s.length;r!==o;++r){let l=s[r];l.setValue(e,t[l.id],n)}}},mf=/(\w+)(\])?(\[|\.)?/g;function Tg(i,e){i.seq.push(e),i.map[e.id]=e}function tw(i,e,t){let n=i.name,s=n.length;for(mf.
lastIndex=0;;){let r=mf.exec(n),o=mf.lastIndex,l=r[1],a=r[2]==="]",c=r[3];if(a&&(l=l|0),c===void 0||c==="["&&o+2===s){Tg(t,c===void 0?new xf(l,i,e):new vf(l,i,e));break}else{let f=t.map[l];f===void 0&&(f=new yf(l),Tg(t,f)),t=f}}}var po=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let l=e.getActiveUniform(t,o),a=e.getUniformLocation(
t,l.name);tw(l,a,this)}let s=[],r=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?s.push(o):r.push(o);s.length>0&&(this.seq=s.concat(r))}setValue(e,t,n,s){let r=this.map[t];r!==void 0&&r.setValue(e,n,s)}setOptional(e,t,n){let s=t[n];s!==void 0&&this.setValue(e,n,s)}static upload(e,t,n,s){for(let r=0,o=t.length;r!==o;++r){let l=t[r],
a=n[l.id];a.needsUpdate!==!1&&l.setValue(e,a.value,s)}}static seqWithValue(e,t){let n=[];for(let s=0,r=e.length;s!==r;++s){let o=e[s];o.id in t&&n.push(o)}return n}};function Ag(i,e,t){let n=i.createShader(e);return i.shaderSource(n,t),i.compileShader(n),n}var nw=37297,iw=0;function sw(i,e){let t=i.split(`
`),n=[],s=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let o=s;o<r;o++){let l=o+1;n.push(`${l===e?">":" "} ${l}: ${t[o]}`)}return n.join(`
`)}var Eg=new Ke;function rw(i){gt._getMatrix(Eg,gt.workingColorSpace,i);let e=`mat3( ${Eg.elements.map(t=>t.toFixed(4))} )`;switch(gt.getTransfer(i)){case Go:return[e,"LinearTransferOETF"];case Tt:return[e,"sRGBTransferOETF"];default:return et("WebGLProgram: Unsupported color space: ",i),[e,"LinearTransferOETF"]}}function Rg(i,e,t){let n=i.getShaderParameter(e,i.COMPILE_STATUS),r=(i.getShaderInfoLog(
e)||"").trim();if(n&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let l=parseInt(o[1]);return t.toUpperCase()+`

`+r+`

`+sw(i.getShaderSource(e),l)}else return r}function ow(i,e){let t=rw(e);return[`vec4 ${i}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var aw={[Gh]:"Linear",[Hh]:"Reinhard",[Wh]:"Cineon",[Xh]:"ACESFilmic",[Yh]:"AgX",[Zh]:"Neutral",[qh]:"Custom"};function lw(i,e){let t=aw[e];return t===void 0?(et("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var zc=new B;function cw(){gt.getLuminanceCoefficients(zc);
let i=zc.x.toFixed(4),e=zc.y.toFixed(4),t=zc.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function uw(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(_a).join(`
`)}function hw(i){let e=[];for(let t in i){let n=i[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function fw(i,e){let t={},n=i.getProgramParameter(e,i.ACTIVE_ATTRIBUTES);for(let s=0;s<n;s++){let r=i.getActiveAttrib(e,s),o=r.name,l=1;r.type===i.FLOAT_MAT2&&(l=2),r.type===i.FLOAT_MAT3&&(l=3),r.type===i.FLOAT_MAT4&&(l=4),t[o]={type:r.type,location:i.getAttribLocation(e,o),locationSize:l}}return t}function _a(i){return i!==""}function Cg(i,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;
return i.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,
e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function Pg(i,e){return i.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).
replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var dw=/^[ \t]*#include +<([\w\d./]+)>/gm;function Sf(i){return i.replace(dw,pw)}function pw(i,e){let t=ct[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return Sf(t)}var mw=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;
function Ig(i){return i.replace(mw,gw)}function gw(i,e,t,n){let s="";for(let r=parseInt(e);r<parseInt(t);r++)s+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return s}function Lg(i){let e=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?e+=`
#define HIGH_PRECISION`:i.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var _w={[sa]:"SHADOWMAP_TYPE_PCF",[co]:"SHADOWMAP_TYPE_VSM"};function xw(i){return _w[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var vw={[Os]:"ENVMAP_MODE_REFRACTION"};function yw(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":vw[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var Sw={[Vh]:"ENVMAP_BLENDING_MULTIPLY",[Zm]:"ENVMAP_BLENDING_MIX",[$m]:"ENVMAP_BLENDING_ADD"};function Mw(i){
return i.envMap===!1?"ENVMAP_BLENDING_NONE":Sw[i.combine]||"ENVMAP_BLENDING_NONE"}function bw(i,e,t,n){let s=i.getContext(),r=t.defines,o=t.vertexShader,l=t.fragmentShader,a=xw(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",u=yw(t),f=Mw(t),h=uw(t),d=hw(r),p=s.createProgram(),S,g,_=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(S=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,d].filter(_a).join(`
`),S.length>0&&(S+=`
`),g=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,d].filter(_a).join(`
`),g.length>0&&(g+=`
`)):(S=[Lg(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,d,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#defin\
e USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+u:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTS\
PACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE\
_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#def\
ine USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?
"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?
"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHN\
ESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:
"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NOR\
MAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_\
MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+a:"",t.sizeAttenuation?"#def\
ine USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribu\
te mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif",
"#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(_a).join(`
`),g=[Lg(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,d,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+u:"",t.envMap?"#define "+f:"",t.envMapPMREM?"#de\
fine ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define US\
E_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_\
ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE\
_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define US\
E_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#defin\
e USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+a:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?
"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==Ji?"#define TONE_MAPPING":"",t.toneMapping!==Ji?ct.tonemapping_pars_fragment:
"",t.toneMapping!==Ji?lw("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",ct.colorspace_pars_fragment,ow("linearToOutputTexel",t.outputColorSpace),cw(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(_a).join(`
`)),o=Sf(o),o=Cg(o,t),o=Pg(o,t),l=Sf(l),l=Cg(l,t),l=Pg(l,t),o=Ig(o),l=Ig(l),t.isRawShaderMaterial!==!0&&(_=`#version 300 es
`,S=[h,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+S,g=["#define varying in",t.glslVersion===pa?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===pa?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEX\
T textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+g);let v=_+S+o,E=_+g+l,M=Ag(s,s.VERTEX_SHADER,v),C=Ag(s,s.FRAGMENT_SHADER,E);s.attachShader(p,M),s.attachShader(p,C),t.index0AttributeName!==void 0?s.bindAttribLocation(p,0,t.index0AttributeName):t.hasPositionAttribute===!0&&s.bindAttribLocation(p,0,"position"),s.linkProgram(p);function y(R){if(i.debug.checkShaderErrors){let D=s.getProgramInfoLog(p)||"",k=s.getShaderInfoLog(M)||"",U=s.getShaderInfoLog(
C)||"",V=D.trim(),H=k.trim(),$=U.trim(),G=!0,ie=!0;if(s.getProgramParameter(p,s.LINK_STATUS)===!1)if(G=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(s,p,M,C);else{let J=Rg(s,M,"vertex"),Q=Rg(s,C,"fragment");Qe("WebGLProgram: Shader Error "+s.getError()+" - VALIDATE_STATUS "+s.getProgramParameter(p,s.VALIDATE_STATUS)+`

Material Name: `+R.name+`
Material Type: `+R.type+`

Program Info Log: `+V+`
`+J+`
`+Q)}else V!==""?et("WebGLProgram: Program Info Log:",V):(H===""||$==="")&&(ie=!1);ie&&(R.diagnostics={runnable:G,programLog:V,vertexShader:{log:H,prefix:S},fragmentShader:{log:$,prefix:g}})}s.deleteShader(M),s.deleteShader(C),m=new po(s,p),w=fw(s,p)}let m;this.getUniforms=function(){return m===void 0&&y(this),m};let w;this.getAttributes=function(){return w===void 0&&y(this),w};let N=t.rendererExtensionParallelShaderCompile===
!1;return this.isReady=function(){return N===!1&&(N=s.getProgramParameter(p,nw)),N},this.destroy=function(){n.releaseStatesOfProgram(this),s.deleteProgram(p),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=iw++,this.cacheKey=e,this.usedTimes=1,this.program=p,this.vertexShader=M,this.fragmentShader=C,this}var ww=0,Mf=class{constructor(){this.shaderCache=new Map,this.materialCache=
new Map}update(e,t,n){let s=this._getShaderCacheForMaterial(e);return s.has(t)===!1&&(s.add(t),t.usedTimes++),s.has(n)===!1&&(s.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){
return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new bf(e),t.set(e,n)),n}},bf=class{constructor(e){this.id=ww++,this.code=e,this.usedTimes=0}};function Tw(i){
return i===Bs||i===ha||i===fa}function Aw(i,e,t,n,s,r){let o=new qo,l=new Mf,a=new Set,c=[],u=new Map,f=n.logarithmicDepthBuffer,h={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"\
matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function d(m){return a.add(m),m===0?"uv":`uv${m}`}function p(m,w,N,R,D,k){let U=R.fog,V=D.geometry,H=m.isMeshStandardMaterial||m.isMeshLambertMaterial||m.isMeshPhongMaterial?R.environment:null,$=m.isMeshStandardMaterial||m.isMeshLambertMaterial&&!m.envMap||m.isMeshPhongMaterial&&
!m.envMap,G=e.get(m.envMap||H,$),ie=h[m.type],J=n.precision;m.precision!==null&&(J=n.getMaxPrecision(m.precision),J!==m.precision&&et("WebGLProgram.getParameters:",m.precision,"not supported, using",J,"instead."));let Q=V.morphAttributes.position||V.morphAttributes.normal||V.morphAttributes.color,ue=Q!==void 0?Q.length:0,ce=0;V.morphAttributes.position!==void 0&&(ce=1),V.morphAttributes.normal!==void 0&&
(ce=2),V.morphAttributes.color!==void 0&&(ce=3);let de,j,ge,xe;if(ie){let Te=Qi[ie];de=Te.vertexShader,j=Te.fragmentShader}else{de=m.vertexShader,j=m.fragmentShader;let Te=l.getVertexShaderStage(m),Ye=l.getFragmentShaderStage(m);l.update(m,Te,Ye),ge=Te.id,xe=Ye.id}let Ae=i.getRenderTarget(),Me=i.state.buffers.depth.getReversed(),He=D.isInstancedMesh===!0,st=D.isBatchedMesh===!0,ze=!!m.map,ut=!!m.matcap,
ft=!!G,nt=ft&&G.isPMREMTexture===!0,Wt=!!m.aoMap,At=!!m.lightMap,vn=!!m.bumpMap&&m.wireframe===!1,Et=!!m.normalMap,hn=!!m.displacementMap,_t=!!m.emissiveMap,sn=!!m.metalnessMap,Zt=!!m.roughnessMap,rn=m.anisotropy>0,O=m.clearcoat>0,Ee=m.diffuseRoughness>0,$e=m.dispersion>0,rt=m.retroreflectivity>0,ve=m.iridescence>0,Dt=m.sheen>0,Ve=m.transmission>0,qe=rn&&!!m.anisotropyMap,P=O&&!!m.clearcoatMap,b=O&&
!!m.clearcoatNormalMap,X=O&&!!m.clearcoatRoughnessMap,ae=Ee&&!!m.diffuseRoughnessMap,se=ve&&!!m.iridescenceMap,_e=ve&&!!m.iridescenceThicknessMap,ye=Dt&&!!m.sheenColorMap,ee=Dt&&!!m.sheenRoughnessMap,ne=!!m.specularMap,fe=!!m.specularColorMap,Ue=!!m.specularIntensityMap,F=Ve&&!!m.transmissionMap,te=Ve&&!!m.thicknessMap,le=!!m.gradientMap,me=!!m.alphaMap,Re=m.alphaTest>0,Ce=!!m.alphaHash,We=!!m.extensions,
re=Ji;m.toneMapped&&(Ae===null||Ae.isXRRenderTarget===!0)&&(re=i.toneMapping);let Ze=nt?G.isCompressedCubeTexture?G.image[0].mipmaps:G.mipmaps:null,Oe={shaderID:ie,shaderType:m.type,shaderName:m.name,vertexShader:de,fragmentShader:j,defines:m.defines,customVertexShaderID:ge,customFragmentShaderID:xe,isRawShaderMaterial:m.isRawShaderMaterial===!0,glslVersion:m.glslVersion,precision:J,batching:st,batchingColor:st&&
D._colorsTexture!==null,instancing:He,instancingColor:He&&D.instanceColor!==null,instancingMorph:He&&D.morphTexture!==null,outputColorSpace:Ae===null?i.outputColorSpace:Ae.isXRRenderTarget===!0?Ae.texture.colorSpace:gt.workingColorSpace,alphaToCoverage:!!m.alphaToCoverage,map:ze,matcap:ut,envMap:ft,envMapMode:ft&&G.mapping,envMapPMREM:nt,envMapMaxLod:nt?Ze.length-1:null,envMapSize:nt?Ze[0].width:null,
aoMap:Wt,lightMap:At,bumpMap:vn,normalMap:Et,displacementMap:hn,emissiveMap:_t,normalMapObjectSpace:Et&&m.normalMapType===jm,normalMapTangentSpace:Et&&m.normalMapType===rf,packedNormalMap:Et&&m.normalMapType===rf&&Tw(m.normalMap.format),metalnessMap:sn,roughnessMap:Zt,anisotropy:rn,anisotropyMap:qe,clearcoat:O,clearcoatMap:P,clearcoatNormalMap:b,clearcoatRoughnessMap:X,diffuseRoughness:Ee,diffuseRoughnessMap:ae,
dispersion:$e,retroreflection:rt,iridescence:ve,iridescenceMap:se,iridescenceThicknessMap:_e,sheen:Dt,sheenColorMap:ye,sheenRoughnessMap:ee,specularMap:ne,specularColorMap:fe,specularIntensityMap:Ue,transmission:Ve,transmissionMap:F,thicknessMap:te,gradientMap:le,opaque:m.transparent===!1&&m.blending===uo&&m.alphaToCoverage===!1,alphaMap:me,alphaTest:Re,alphaHash:Ce,combine:m.combine,mapUv:ze&&d(m.
map.channel),aoMapUv:Wt&&d(m.aoMap.channel),lightMapUv:At&&d(m.lightMap.channel),bumpMapUv:vn&&d(m.bumpMap.channel),normalMapUv:Et&&d(m.normalMap.channel),displacementMapUv:hn&&d(m.displacementMap.channel),emissiveMapUv:_t&&d(m.emissiveMap.channel),metalnessMapUv:sn&&d(m.metalnessMap.channel),roughnessMapUv:Zt&&d(m.roughnessMap.channel),anisotropyMapUv:qe&&d(m.anisotropyMap.channel),clearcoatMapUv:P&&
d(m.clearcoatMap.channel),clearcoatNormalMapUv:b&&d(m.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:X&&d(m.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:ae&&d(m.diffuseRoughnessMap.channel),iridescenceMapUv:se&&d(m.iridescenceMap.channel),iridescenceThicknessMapUv:_e&&d(m.iridescenceThicknessMap.channel),sheenColorMapUv:ye&&d(m.sheenColorMap.channel),sheenRoughnessMapUv:ee&&d(m.sheenRoughnessMap.
channel),specularMapUv:ne&&d(m.specularMap.channel),specularColorMapUv:fe&&d(m.specularColorMap.channel),specularIntensityMapUv:Ue&&d(m.specularIntensityMap.channel),transmissionMapUv:F&&d(m.transmissionMap.channel),thicknessMapUv:te&&d(m.thicknessMap.channel),alphaMapUv:me&&d(m.alphaMap.channel),vertexTangents:!!V.attributes.tangent&&(Et||rn),vertexNormals:!!V.attributes.normal,vertexColors:m.vertexColors,
vertexAlphas:m.vertexColors===!0&&!!V.attributes.color&&V.attributes.color.itemSize===4,pointsUvs:D.isPoints===!0&&!!V.attributes.uv&&(ze||me),fog:!!U,useFog:m.fog===!0,fogExp2:!!U&&U.isFogExp2,flatShading:m.wireframe===!1&&(m.flatShading===!0||V.attributes.normal===void 0&&Et===!1&&(m.isMeshLambertMaterial||m.isMeshPhongMaterial||m.isMeshStandardMaterial||m.isMeshPhysicalMaterial)),sizeAttenuation:m.
sizeAttenuation===!0,logarithmicDepthBuffer:f,reversedDepthBuffer:Me,skinning:D.isSkinnedMesh===!0,hasPositionAttribute:V.attributes.position!==void 0,morphTargets:V.morphAttributes.position!==void 0,morphNormals:V.morphAttributes.normal!==void 0,morphColors:V.morphAttributes.color!==void 0,morphTargetsCount:ue,morphTextureStride:ce,numSunLights:w.sun.length,numDirLights:w.directional.length,numPointLights:w.
point.length,numSpotLights:w.spot.length,numSpotLightMaps:w.spotLightMap.length,numRectAreaLights:w.rectArea.length,numHemiLights:w.hemi.length,numSunLightShadows:w.sunShadowMap.length,numDirLightShadows:w.directionalShadowMap.length,numPointLightShadows:w.pointShadowMap.length,numSpotLightShadows:w.spotShadowMap.length,numSpotLightShadowsWithMaps:w.numSpotLightShadowsWithMaps,numLightProbeGrids:k.
filter(Te=>Te.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:m.dithering,shadowMapEnabled:i.shadowMap.enabled&&N.length>0,shadowMapType:i.shadowMap.type,toneMapping:re,decodeVideoTexture:ze&&m.map.isVideoTexture===!0&&gt.getTransfer(m.map.colorSpace)===Tt,decodeVideoTextureEmissive:_t&&m.emissiveMap.isVideoTexture===!0&&gt.getTransfer(m.emissiveMap.
colorSpace)===Tt,premultipliedAlpha:m.premultipliedAlpha,doubleSided:m.side===fi,flipSided:m.side===Gn,useDepthPacking:m.depthPacking>=0,depthPacking:m.depthPacking||0,index0AttributeName:m.index0AttributeName,extensionClipCullDistance:We&&m.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(We&&m.extensions.multiDraw===!0||st)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.
has("KHR_parallel_shader_compile"),customProgramCacheKey:m.customProgramCacheKey()};return Oe.vertexUv1s=a.has(1),Oe.vertexUv2s=a.has(2),Oe.vertexUv3s=a.has(3),a.clear(),Oe}function S(m){let w=[];if(m.shaderID?w.push(m.shaderID):(w.push(m.customVertexShaderID),w.push(m.customFragmentShaderID)),m.defines!==void 0)for(let N in m.defines)w.push(N),w.push(m.defines[N]);return m.isRawShaderMaterial===!1&&
(g(w,m),_(w,m)),w.push(m.customProgramCacheKey),w.join()}function g(m,w){m.push(w.precision),m.push(w.outputColorSpace),m.push(w.envMapMode),m.push(w.envMapPMREM),m.push(w.envMapMaxLod),m.push(w.envMapSize),m.push(w.mapUv),m.push(w.alphaMapUv),m.push(w.lightMapUv),m.push(w.aoMapUv),m.push(w.bumpMapUv),m.push(w.normalMapUv),m.push(w.displacementMapUv),m.push(w.emissiveMapUv),m.push(w.metalnessMapUv),
m.push(w.roughnessMapUv),m.push(w.anisotropyMapUv),m.push(w.clearcoatMapUv),m.push(w.clearcoatNormalMapUv),m.push(w.clearcoatRoughnessMapUv),m.push(w.diffuseRoughnessMapUv),m.push(w.iridescenceMapUv),m.push(w.iridescenceThicknessMapUv),m.push(w.sheenColorMapUv),m.push(w.sheenRoughnessMapUv),m.push(w.specularMapUv),m.push(w.specularColorMapUv),m.push(w.specularIntensityMapUv),m.push(w.transmissionMapUv),
m.push(w.thicknessMapUv),m.push(w.combine),m.push(w.fogExp2),m.push(w.sizeAttenuation),m.push(w.morphTargetsCount),m.push(w.numSunLights),m.push(w.numDirLights),m.push(w.numPointLights),m.push(w.numSpotLights),m.push(w.numSpotLightMaps),m.push(w.numHemiLights),m.push(w.numRectAreaLights),m.push(w.numSunLightShadows),m.push(w.numDirLightShadows),m.push(w.numPointLightShadows),m.push(w.numSpotLightShadows),
m.push(w.numSpotLightShadowsWithMaps),m.push(w.numLightProbeGrids),m.push(w.shadowMapType),m.push(w.toneMapping),m.push(w.numClippingPlanes),m.push(w.numClipIntersection),m.push(w.depthPacking)}function _(m,w){o.disableAll(),w.instancing&&o.enable(0),w.instancingColor&&o.enable(1),w.instancingMorph&&o.enable(2),w.matcap&&o.enable(3),w.envMap&&o.enable(4),w.normalMapObjectSpace&&o.enable(5),w.normalMapTangentSpace&&
o.enable(6),w.clearcoat&&o.enable(7),w.iridescence&&o.enable(8),w.alphaTest&&o.enable(9),w.vertexColors&&o.enable(10),w.vertexAlphas&&o.enable(11),w.vertexUv1s&&o.enable(12),w.vertexUv2s&&o.enable(13),w.vertexUv3s&&o.enable(14),w.vertexTangents&&o.enable(15),w.anisotropy&&o.enable(16),w.alphaHash&&o.enable(17),w.batching&&o.enable(18),w.dispersion&&o.enable(19),w.retroreflection&&o.enable(24),w.diffuseRoughness&&
o.enable(25),w.batchingColor&&o.enable(20),w.gradientMap&&o.enable(21),w.packedNormalMap&&o.enable(22),w.vertexNormals&&o.enable(23),m.push(o.mask),o.disableAll(),w.fog&&o.enable(0),w.useFog&&o.enable(1),w.flatShading&&o.enable(2),w.logarithmicDepthBuffer&&o.enable(3),w.reversedDepthBuffer&&o.enable(4),w.skinning&&o.enable(5),w.morphTargets&&o.enable(6),w.morphNormals&&o.enable(7),w.morphColors&&o.
enable(8),w.premultipliedAlpha&&o.enable(9),w.shadowMapEnabled&&o.enable(10),w.doubleSided&&o.enable(11),w.flipSided&&o.enable(12),w.useDepthPacking&&o.enable(13),w.dithering&&o.enable(14),w.transmission&&o.enable(15),w.sheen&&o.enable(16),w.opaque&&o.enable(17),w.pointsUvs&&o.enable(18),w.decodeVideoTexture&&o.enable(19),w.decodeVideoTextureEmissive&&o.enable(20),w.alphaToCoverage&&o.enable(21),w.
numLightProbeGrids>0&&o.enable(22),w.hasPositionAttribute&&o.enable(23),m.push(o.mask)}function v(m){let w=h[m.type],N;if(w){let R=Qi[w];N=dg.clone(R.uniforms)}else N=m.uniforms;return N}function E(m,w){let N=u.get(w);return N!==void 0?++N.usedTimes:(N=new bw(i,w,m,s),c.push(N),u.set(w,N)),N}function M(m){if(--m.usedTimes===0){let w=c.indexOf(m);c[w]=c[c.length-1],c.pop(),u.delete(m.cacheKey),m.destroy()}}
function C(m){l.remove(m)}function y(){l.dispose()}return{getParameters:p,getProgramCacheKey:S,getUniforms:v,acquireProgram:E,releaseProgram:M,releaseShaderCache:C,programs:c,dispose:y}}function Ew(){let i=new WeakMap;function e(o){return i.has(o)}function t(o){let l=i.get(o);return l===void 0&&(l={},i.set(o,l)),l}function n(o){i.delete(o)}function s(o,l,a){i.get(o)[l]=a}function r(){i=new WeakMap}
return{has:e,get:t,remove:n,update:s,dispose:r}}function Rw(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.material.id!==e.material.id?i.material.id-e.material.id:i.materialVariant!==e.materialVariant?i.materialVariant-e.materialVariant:i.z!==e.z?i.z-e.z:i.id-e.id}function Dg(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-
e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.z!==e.z?e.z-i.z:i.id-e.id}function Ng(){let i=[],e=0,t=[],n=[],s=[];function r(){e=0,t.length=0,n.length=0,s.length=0}function o(h){let d=0;return h.isInstancedMesh&&(d+=2),h.isSkinnedMesh&&(d+=1),d}function l(h,d,p,S,g,_){let v=i[e];return v===void 0?(v={id:h.id,object:h,geometry:d,material:p,materialVariant:o(h),groupOrder:S,
renderOrder:h.renderOrder,z:g,group:_},i[e]=v):(v.id=h.id,v.object=h,v.geometry=d,v.material=p,v.materialVariant=o(h),v.groupOrder=S,v.renderOrder=h.renderOrder,v.z=g,v.group=_),e++,v}function a(h,d,p,S,g,_,v){v.reversedDepth===!0&&(g=-g);let E=l(h,d,p,S,g,_);p.transmission>0?n.push(E):p.transparent===!0?s.push(E):t.push(E)}function c(h,d,p,S,g,_){let v=l(h,d,p,S,g,_);p.transmission>0?n.unshift(v):
p.transparent===!0?s.unshift(v):t.unshift(v)}function u(h,d){t.length>1&&t.sort(h||Rw),n.length>1&&n.sort(d||Dg),s.length>1&&s.sort(d||Dg)}function f(){for(let h=e,d=i.length;h<d;h++){let p=i[h];if(p.id===null)break;p.id=null,p.object=null,p.geometry=null,p.material=null,p.group=null}}return{opaque:t,transmissive:n,transparent:s,init:r,push:a,unshift:c,finish:f,sort:u}}function Cw(){let i=new WeakMap;
function e(n,s){let r=i.get(n),o;return r===void 0?(o=new Ng,i.set(n,[o])):s>=r.length?(o=new Ng,r.push(o)):o=r[s],o}function t(){i=new WeakMap}return{get:e,dispose:t}}function Pw(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new B,color:new xt};break;case"SpotLight":t={position:new B,direction:new B,color:new xt,
distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new B,color:new xt,distance:0,decay:0};break;case"HemisphereLight":t={direction:new B,skyColor:new xt,groundColor:new xt};break;case"RectAreaLight":t={color:new xt,position:new B,halfWidth:new B,halfHeight:new B};break}return i[e.id]=t,t}}}function Iw(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];
let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new tt};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new tt};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new tt,shadowCameraNear:1,shadowCameraFar:1e3};
break}return i[e.id]=t,t}}}var Lw=0;function Dw(i,e){return(e.castShadow?2:0)-(i.castShadow?2:0)+(e.map?1:0)-(i.map?1:0)}function Nw(i){let e=new Pw,t=Iw(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],
sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},s=new B,r=new Ht,o=new Ht;function l(c){
let u=0,f=0,h=0,d=0,p=0,S=0,g=0,_=0,v=0,E=0,M=0,C=0,y=0,m=0,w=0,N=0;c.sort(Dw);for(let D=0,k=c.length;D<k;D++){let U=c[D],V=U.color,H=U.intensity,$=U.distance,G=null;if(U.shadow&&U.shadow.map&&(U.shadow.map.texture.format===Bs?G=U.shadow.map.texture:G=U.shadow.map.depthTexture||U.shadow.map.texture),U.isAmbientLight)u+=V.r*H,f+=V.g*H,h+=V.b*H;else if(U.isSunLight){let ie=e.get(U);if(ie.color.copy(
U.color).multiplyScalar(U.intensity),U.castShadow){let J=U.shadow,Q=t.get(U);Q.shadowIntensity=J.intensity,Q.shadowBias=J.bias,Q.shadowNormalBias=J.normalBias,Q.shadowRadius=J.radius,Q.shadowMapSize.copy(J.mapSize).multiply(J.getFrameExtents()),n.sunShadow[p]=Q,n.sunShadowMap[p]=G;let ue=J.getViewportCount();for(let ce=0;ce<ue;ce++)n.sunShadowMatrix[S+ce]=J.getMatrix(ce),n.sunShadowCascade[S+ce]=J.
_cascadeData[ce];S+=ue,p++}n.sun[d]=ie,d++}else if(U.isDirectionalLight){let ie=e.get(U);if(ie.color.copy(U.color).multiplyScalar(U.intensity),U.castShadow){let J=U.shadow,Q=t.get(U);Q.shadowIntensity=J.intensity,Q.shadowBias=J.bias,Q.shadowNormalBias=J.normalBias,Q.shadowRadius=J.radius,Q.shadowMapSize=J.mapSize,n.directionalShadow[g]=Q,n.directionalShadowMap[g]=G,n.directionalShadowMatrix[g]=U.shadow.
matrix,C++}n.directional[g]=ie,g++}else if(U.isSpotLight){let ie=e.get(U);ie.position.setFromMatrixPosition(U.matrixWorld),ie.color.copy(V).multiplyScalar(H),ie.distance=$,ie.coneCos=Math.cos(U.angle),ie.penumbraCos=Math.cos(U.angle*(1-U.penumbra)),ie.decay=U.decay,n.spot[v]=ie;let J=U.shadow;if(U.map&&(n.spotLightMap[w]=U.map,w++,J.updateMatrices(U),U.castShadow&&N++),n.spotLightMatrix[v]=J.matrix,
U.castShadow){let Q=t.get(U);Q.shadowIntensity=J.intensity,Q.shadowBias=J.bias,Q.shadowNormalBias=J.normalBias,Q.shadowRadius=J.radius,Q.shadowMapSize=J.mapSize,n.spotShadow[v]=Q,n.spotShadowMap[v]=G,m++}v++}else if(U.isRectAreaLight){let ie=e.get(U);ie.color.copy(V).multiplyScalar(H),ie.halfWidth.set(U.width*.5,0,0),ie.halfHeight.set(0,U.height*.5,0),n.rectArea[E]=ie,E++}else if(U.isPointLight){let ie=e.
get(U);if(ie.color.copy(U.color).multiplyScalar(U.intensity),ie.distance=U.distance,ie.decay=U.decay,U.castShadow){let J=U.shadow,Q=t.get(U);Q.shadowIntensity=J.intensity,Q.shadowBias=J.bias,Q.shadowNormalBias=J.normalBias,Q.shadowRadius=J.radius,Q.shadowMapSize=J.mapSize,Q.shadowCameraNear=J.camera.near,Q.shadowCameraFar=J.camera.far,n.pointShadow[_]=Q,n.pointShadowMap[_]=G,n.pointShadowMatrix[_]=
U.shadow.matrix,y++}n.point[_]=ie,_++}else if(U.isHemisphereLight){let ie=e.get(U);ie.skyColor.copy(U.color).multiplyScalar(H),ie.groundColor.copy(U.groundColor).multiplyScalar(H),n.hemi[M]=ie,M++}}E>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=Le.LTC_FLOAT_1,n.rectAreaLTC2=Le.LTC_FLOAT_2):(n.rectAreaLTC1=Le.LTC_HALF_1,n.rectAreaLTC2=Le.LTC_HALF_2)),n.ambient[0]=u,n.ambient[1]=f,n.ambient[2]=
h;let R=n.hash;(R.sunLength!==d||R.directionalLength!==g||R.pointLength!==_||R.spotLength!==v||R.rectAreaLength!==E||R.hemiLength!==M||R.numSunShadows!==p||R.numDirectionalShadows!==C||R.numPointShadows!==y||R.numSpotShadows!==m||R.numSpotMaps!==w)&&(n.sun.length=d,n.directional.length=g,n.spot.length=v,n.rectArea.length=E,n.point.length=_,n.hemi.length=M,n.sunShadow.length=p,n.sunShadowMap.length=
p,n.sunShadowMatrix.length=S,n.sunShadowCascade.length=S,n.directionalShadow.length=C,n.directionalShadowMap.length=C,n.directionalShadowMatrix.length=C,n.pointShadow.length=y,n.pointShadowMap.length=y,n.pointShadowMatrix.length=y,n.spotShadow.length=m,n.spotShadowMap.length=m,n.spotLightMatrix.length=m+w-N,n.spotLightMap.length=w,n.numSpotLightShadowsWithMaps=N,R.sunLength=d,R.directionalLength=g,
R.pointLength=_,R.spotLength=v,R.rectAreaLength=E,R.hemiLength=M,R.numSunShadows=p,R.numDirectionalShadows=C,R.numPointShadows=y,R.numSpotShadows=m,R.numSpotMaps=w,n.version=Lw++)}function a(c,u){let f=0,h=0,d=0,p=0,S=0,g=0,_=u.matrixWorldInverse;for(let v=0,E=c.length;v<E;v++){let M=c[v];if(M.isSunLight){let C=n.sun[f];C.direction.setFromMatrixPosition(M.matrixWorld),C.direction.transformDirection(
_),f++}else if(M.isDirectionalLight){let C=n.directional[h];C.direction.setFromMatrixPosition(M.matrixWorld),s.setFromMatrixPosition(M.target.matrixWorld),C.direction.sub(s),C.direction.transformDirection(_),h++}else if(M.isSpotLight){let C=n.spot[p];C.position.setFromMatrixPosition(M.matrixWorld),C.position.applyMatrix4(_),C.direction.setFromMatrixPosition(M.matrixWorld),s.setFromMatrixPosition(M.
target.matrixWorld),C.direction.sub(s),C.direction.transformDirection(_),p++}else if(M.isRectAreaLight){let C=n.rectArea[S];C.position.setFromMatrixPosition(M.matrixWorld),C.position.applyMatrix4(_),o.identity(),r.copy(M.matrixWorld),r.premultiply(_),o.extractRotation(r),C.halfWidth.set(M.width*.5,0,0),C.halfHeight.set(0,M.height*.5,0),C.halfWidth.applyMatrix4(o),C.halfHeight.applyMatrix4(o),S++}else if(M.
isPointLight){let C=n.point[d];C.position.setFromMatrixPosition(M.matrixWorld),C.position.applyMatrix4(_),d++}else if(M.isHemisphereLight){let C=n.hemi[g];C.direction.setFromMatrixPosition(M.matrixWorld),C.direction.transformDirection(_),g++}}}return{setup:l,setupView:a,state:n}}function Ug(i){let e=new Nw(i),t=[],n=[],s=[];function r(f){u.camera=f,t.length=0,n.length=0,s.length=0}function o(f){f.
isLightProbeGrid?s.push(f):t.push(f)}function l(f){n.push(f)}function a(){e.setup(t),s.sort((f,h)=>f.priority-h.priority||f.id-h.id)}function c(f){e.setupView(t,f)}let u={lightsArray:t,shadowsArray:n,lightProbeGridArray:s,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:u,setupLights:a,setupLightsView:c,pushLight:o,pushShadow:l}}function Uw(i){let e=new WeakMap;
function t(s,r=0){let o=e.get(s),l;return o===void 0?(l=new Ug(i),e.set(s,[l])):r>=o.length?(l=new Ug(i),o.push(l)):l=o[r],l}function n(){e=new WeakMap}return{get:t,dispose:n}}var Fw=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,Ow=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,Bw=[new B(1,0,0),new B(-1,0,0),new B(0,1,0),new B(0,-1,0),new B(0,0,1),new B(0,0,-1)],kw=[new B(0,-1,0),new B(0,-1,0),new B(0,0,1),new B(0,0,-1),new B(0,-1,0),new B(0,-1,0)],Fg=new Ht,ga=new B,gf=new B;function zw(i,e,t){let n=new sr,s=new tt,r=new tt,o=new Lt,l=new Hl,a=new Wl,c={},u=t.maxTextureSize,f={[Fs]:Gn,[Gn]:Fs,[fi]:fi},h=new $i({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},
resolution:{value:new tt},radius:{value:4}},vertexShader:Fw,fragmentShader:Ow}),d=h.clone();d.defines.HORIZONTAL_PASS=1;let p=new jt;p.setAttribute("position",new mn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let S=new Cn(p,h),g=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=sa;let _=this.type;this.render=function(y,m,w){if(g.enabled===!1||g.autoUpdate===!1&&g.needsUpdate===
!1||y.length===0)return;this.type===Cm&&(et("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=sa);let N=i.getRenderTarget(),R=i.getActiveCubeFace(),D=i.getActiveMipmapLevel(),k=i.state;k.setBlending(or),k.buffers.depth.getReversed()===!0?k.buffers.color.setClear(0,0,0,0):k.buffers.color.setClear(1,1,1,1),k.buffers.depth.setTest(!0),k.setScissorTest(!1);let U=_!==
this.type;U&&m.traverse(function(V){V.material&&(Array.isArray(V.material)?V.material.forEach(H=>H.needsUpdate=!0):V.material.needsUpdate=!0)});for(let V=0,H=y.length;V<H;V++){let $=y[V],G=$.shadow;if(G===void 0){et("WebGLShadowMap:",$,"has no shadow.");continue}if(G.autoUpdate===!1&&G.needsUpdate===!1)continue;s.copy(G.mapSize);let ie=G.getFrameExtents();s.multiply(ie),r.copy(G.mapSize),(s.x>u||s.
y>u)&&(s.x>u&&(r.x=Math.floor(u/ie.x),s.x=r.x*ie.x,G.mapSize.x=r.x),s.y>u&&(r.y=Math.floor(u/ie.y),s.y=r.y*ie.y,G.mapSize.y=r.y));let J=i.state.buffers.depth.getReversed();if(G.camera._reversedDepth=J,G.map===null||U===!0){if(G.map!==null&&(G.map.depthTexture!==null&&(G.map.depthTexture.dispose(),G.map.depthTexture=null),G.map.dispose()),this.type===co){if($.isPointLight){et("WebGLShadowMap: VSM s\
hadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}G.map=new Vn(s.x,s.y,{format:Bs,type:Ai,minFilter:Tn,magFilter:Tn,generateMipmaps:!1}),G.map.texture.name=$.name+".shadowMap",G.map.depthTexture=new wi(s.x,s.y,Wn),G.map.depthTexture.name=$.name+".shadowMapDepth",G.map.depthTexture.format=Xi,G.map.depthTexture.compareFunction=null,G.map.depthTexture.minFilter=
Yt,G.map.depthTexture.magFilter=Yt}else $.isPointLight?(G.map=new xa(s.x),G.map.depthTexture=new Jo(s.x,Ti)):(G.map=new Vn(s.x,s.y),G.map.depthTexture=new wi(s.x,s.y,Ti)),G.map.depthTexture.name=$.name+".shadowMap",G.map.depthTexture.format=Xi,this.type===sa?(G.map.depthTexture.compareFunction=J?of:da,G.map.depthTexture.minFilter=Tn,G.map.depthTexture.magFilter=Tn):(G.map.depthTexture.compareFunction=
null,G.map.depthTexture.minFilter=Yt,G.map.depthTexture.magFilter=Yt);G.camera.updateProjectionMatrix()}G.map.isWebGLCubeRenderTarget!==!0&&(G.map.width!==s.x||G.map.height!==s.y)&&G.map.setSize(s.x,s.y);let Q=G.map.isWebGLCubeRenderTarget?6:G.getViewportCount();$.isPointLight!==!0&&G.updateMatrices($,w);let ue=(G.camera.layers.mask&4294967294)!==0?G.camera.layers:w.layers;for(let ce=0;ce<Q;ce++){
let de=G.getCamera(ce);if($.isPointLight){let j=G.camera,ge=G.matrix,xe=$.distance||j.far;xe!==j.far&&(j.far=xe,j.updateProjectionMatrix()),ga.setFromMatrixPosition($.matrixWorld),j.position.copy(ga),gf.copy(j.position),gf.add(Bw[ce]),j.up.copy(kw[ce]),j.lookAt(gf),j.updateMatrixWorld(),ge.makeTranslation(-ga.x,-ga.y,-ga.z),Fg.multiplyMatrices(j.projectionMatrix,j.matrixWorldInverse),G._frustum.setFromProjectionMatrix(
Fg,j.coordinateSystem,j.reversedDepth)}if(G.map.isWebGLCubeRenderTarget)i.setRenderTarget(G.map,ce),i.clear();else{ce===0&&(i.setRenderTarget(G.map),i.clear());let j=G.getViewport(ce);o.set(r.x*j.x,r.y*j.y,r.x*j.z,r.y*j.w),k.viewport(o)}n=G.getFrustum(ce),M(m,w,de,$,ue,this.type)}G.isPointLightShadow!==!0&&this.type===co&&v(G,w),G.needsUpdate=!1}_=this.type,g.needsUpdate=!1,i.setRenderTarget(N,R,D)};
function v(y,m){let w=e.update(S);h.defines.VSM_SAMPLES!==y.blurSamples&&(h.defines.VSM_SAMPLES=y.blurSamples,d.defines.VSM_SAMPLES=y.blurSamples,h.needsUpdate=!0,d.needsUpdate=!0),y.mapPass===null?y.mapPass=new Vn(s.x,s.y,{format:Bs,type:Ai}):(y.mapPass.width!==y.map.width||y.mapPass.height!==y.map.height)&&y.mapPass.setSize(y.map.width,y.map.height),h.uniforms.shadow_pass.value=y.map.depthTexture,
h.uniforms.resolution.value.set(y.map.width,y.map.height),h.uniforms.radius.value=y.radius,i.setRenderTarget(y.mapPass),i.clear(),i.renderBufferDirect(m,null,w,h,S,null),d.uniforms.shadow_pass.value=y.mapPass.texture,d.uniforms.resolution.value.set(y.map.width,y.map.height),d.uniforms.radius.value=y.radius,i.setRenderTarget(y.map),i.clear(),i.renderBufferDirect(m,null,w,d,S,null)}function E(y,m,w,N){
let R=null,D=w.isPointLight===!0?y.customDistanceMaterial:y.customDepthMaterial;if(D!==void 0)R=D;else if(R=w.isPointLight===!0?a:l,i.localClippingEnabled&&m.clipShadows===!0&&Array.isArray(m.clippingPlanes)&&m.clippingPlanes.length!==0||m.displacementMap&&m.displacementScale!==0||m.alphaMap&&m.alphaTest>0||m.map&&m.alphaTest>0||m.alphaToCoverage===!0){let k=R.uuid,U=m.uuid,V=c[k];V===void 0&&(V={},
c[k]=V);let H=V[U];H===void 0&&(H=R.clone(),V[U]=H,m.addEventListener("dispose",C)),R=H}if(R.visible=m.visible,R.wireframe=m.wireframe,N===co?R.side=m.shadowSide!==null?m.shadowSide:m.side:R.side=m.shadowSide!==null?m.shadowSide:f[m.side],R.alphaMap=m.alphaMap,R.alphaTest=m.alphaToCoverage===!0?.5:m.alphaTest,R.map=m.map,R.clipShadows=m.clipShadows,R.clippingPlanes=m.clippingPlanes,R.clipIntersection=
m.clipIntersection,R.displacementMap=m.displacementMap,R.displacementScale=m.displacementScale,R.displacementBias=m.displacementBias,R.wireframeLinewidth=m.wireframeLinewidth,R.linewidth=m.linewidth,w.isPointLight===!0&&R.isMeshDistanceMaterial===!0){let k=i.properties.get(R);k.light=w}return R}function M(y,m,w,N,R,D){if(y.visible===!1)return;if(y.layers.test(R)&&(y.isMesh||y.isLine||y.isPoints)&&
(y.castShadow||y.receiveShadow&&D===co)&&(!y.frustumCulled||y.intersectsFrustum(n))){y.modelViewMatrix.multiplyMatrices(w.matrixWorldInverse,y.matrixWorld);let V=e.update(y),H=y.material;if(Array.isArray(H)){let $=V.groups;for(let G=0,ie=$.length;G<ie;G++){let J=$[G],Q=H[J.materialIndex];if(Q&&Q.visible){let ue=E(y,Q,N,D);y.onBeforeShadow(i,y,m,w,V,ue,J),i.renderBufferDirect(w,null,V,ue,y,J),y.onAfterShadow(
i,y,m,w,V,ue,J)}}}else if(H.visible){let $=E(y,H,N,D);y.onBeforeShadow(i,y,m,w,V,$,null),i.renderBufferDirect(w,null,V,$,y,null),y.onAfterShadow(i,y,m,w,V,$,null)}}let U=y.children;for(let V=0,H=U.length;V<H;V++)M(U[V],m,w,N,R,D)}function C(y){y.target.removeEventListener("dispose",C);for(let w in c){let N=c[w],R=y.target.uuid;R in N&&(N[R].dispose(),delete N[R])}}}function Vw(i,e){function t(){let F=!1,
te=new Lt,le=null,me=new Lt(0,0,0,0);return{setMask:function(Re){le!==Re&&!F&&(i.colorMask(Re,Re,Re,Re),le=Re)},setLocked:function(Re){F=Re},setClear:function(Re,Ce,We,re,Ze){Ze===!0&&(Re*=re,Ce*=re,We*=re),te.set(Re,Ce,We,re),me.equals(te)===!1&&(i.clearColor(Re,Ce,We,re),me.copy(te))},reset:function(){F=!1,le=null,me.set(-1,0,0,0)}}}function n(){let F=!1,te=!1,le=null,me=null,Re=null;return{setReversed:function(Ce){
if(te!==Ce){let We=e.get("EXT_clip_control");Ce?We.clipControlEXT(We.LOWER_LEFT_EXT,We.ZERO_TO_ONE_EXT):We.clipControlEXT(We.LOWER_LEFT_EXT,We.NEGATIVE_ONE_TO_ONE_EXT),te=Ce;let re=Re;Re=null,this.setClear(re)}},getReversed:function(){return te},setTest:function(Ce){Ce?Me(i.DEPTH_TEST):He(i.DEPTH_TEST)},setMask:function(Ce){le!==Ce&&!F&&(i.depthMask(Ce),le=Ce)},setFunc:function(Ce){if(te&&(Ce=cg[Ce]),
me!==Ce){switch(Ce){case Al:i.depthFunc(i.NEVER);break;case El:i.depthFunc(i.ALWAYS);break;case Rl:i.depthFunc(i.LESS);break;case Qr:i.depthFunc(i.LEQUAL);break;case Cl:i.depthFunc(i.EQUAL);break;case Pl:i.depthFunc(i.GEQUAL);break;case Il:i.depthFunc(i.GREATER);break;case Ll:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}me=Ce}},setLocked:function(Ce){F=Ce},setClear:function(Ce){Re!==
Ce&&(Re=Ce,te&&(Ce=1-Ce),i.clearDepth(Ce))},reset:function(){F=!1,le=null,me=null,Re=null,te=!1}}}function s(){let F=!1,te=null,le=null,me=null,Re=null,Ce=null,We=null,re=null,Ze=null;return{setTest:function(Oe){F||(Oe?Me(i.STENCIL_TEST):He(i.STENCIL_TEST))},setMask:function(Oe){te!==Oe&&!F&&(i.stencilMask(Oe),te=Oe)},setFunc:function(Oe,Te,Ye){(le!==Oe||me!==Te||Re!==Ye)&&(i.stencilFunc(Oe,Te,Ye),
le=Oe,me=Te,Re=Ye)},setOp:function(Oe,Te,Ye){(Ce!==Oe||We!==Te||re!==Ye)&&(i.stencilOp(Oe,Te,Ye),Ce=Oe,We=Te,re=Ye)},setLocked:function(Oe){F=Oe},setClear:function(Oe){Ze!==Oe&&(i.clearStencil(Oe),Ze=Oe)},reset:function(){F=!1,te=null,le=null,me=null,Re=null,Ce=null,We=null,re=null,Ze=null}}}let r=new t,o=new n,l=new s,a={},c=new WeakMap,u={},f={},h={},d=new WeakMap,p=[],S=null,g=!1,_=null,v=null,
E=null,M=null,C=null,y=null,m=null,w=new xt(0,0,0),N=0,R=!1,D=null,k=null,U=null,V=null,H=null,$=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),G=!1,ie=0,J=i.getParameter(i.VERSION);J.indexOf("WebGL")!==-1?(ie=parseFloat(/^WebGL (\d)/.exec(J)[1]),G=ie>=1):J.indexOf("OpenGL ES")!==-1&&(ie=parseFloat(/^OpenGL ES (\d)/.exec(J)[1]),G=ie>=2);let Q=null,ue={},ce=i.getParameter(i.SCISSOR_BOX),de=i.getParameter(
i.VIEWPORT),j=new Lt().fromArray(ce),ge=new Lt().fromArray(de);function xe(F,te,le,me){let Re=new Uint8Array(4),Ce=i.createTexture();i.bindTexture(F,Ce),i.texParameteri(F,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(F,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let We=0;We<le;We++)F===i.TEXTURE_3D||F===i.TEXTURE_2D_ARRAY?i.texImage3D(te,0,i.RGBA,1,1,me,0,i.RGBA,i.UNSIGNED_BYTE,Re):i.texImage2D(te+We,0,
i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,Re);return Ce}let Ae={};Ae[i.TEXTURE_2D]=xe(i.TEXTURE_2D,i.TEXTURE_2D,1),Ae[i.TEXTURE_CUBE_MAP]=xe(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Ae[i.TEXTURE_2D_ARRAY]=xe(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Ae[i.TEXTURE_3D]=xe(i.TEXTURE_3D,i.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),l.setClear(0),Me(i.DEPTH_TEST),o.setFunc(Qr),Et(!1),hn(Uh),
Me(i.CULL_FACE),At(or);function Me(F){u[F]!==!0&&(i.enable(F),u[F]=!0)}function He(F){u[F]!==!1&&(i.disable(F),u[F]=!1)}function st(F,te){return F===i.FRAMEBUFFER?h[i.DRAW_FRAMEBUFFER]===te&&h[i.READ_FRAMEBUFFER]===te?!1:(i.bindFramebuffer(i.FRAMEBUFFER,te),h[i.DRAW_FRAMEBUFFER]=te,h[i.READ_FRAMEBUFFER]=te,!0):h[F]===te?!1:(i.bindFramebuffer(F,te),h[F]=te,!0)}function ze(F){return F===i.FRAMEBUFFER&&
(F=i.DRAW_FRAMEBUFFER),h[F]||null}function ut(F,te){let le=p,me=!1;if(F){le=d.get(te),le===void 0&&(le=[],d.set(te,le));let Re=F.textures;if(le.length!==Re.length||le[0]!==i.COLOR_ATTACHMENT0){for(let Ce=0,We=Re.length;Ce<We;Ce++)le[Ce]=i.COLOR_ATTACHMENT0+Ce;le.length=Re.length,me=!0}}else le[0]!==i.BACK&&(le[0]=i.BACK,me=!0);me&&i.drawBuffers(le)}function ft(F){return S!==F?(i.useProgram(F),S=F,
!0):!1}let nt={[ar]:i.FUNC_ADD,[Im]:i.FUNC_SUBTRACT,[Lm]:i.FUNC_REVERSE_SUBTRACT};nt[Dm]=i.MIN,nt[Nm]=i.MAX;let Wt={[Um]:i.ZERO,[Fm]:i.ONE,[Om]:i.SRC_COLOR,[kh]:i.SRC_ALPHA,[Hm]:i.SRC_ALPHA_SATURATE,[Vm]:i.DST_COLOR,[km]:i.DST_ALPHA,[Bm]:i.ONE_MINUS_SRC_COLOR,[zh]:i.ONE_MINUS_SRC_ALPHA,[Gm]:i.ONE_MINUS_DST_COLOR,[zm]:i.ONE_MINUS_DST_ALPHA,[Wm]:i.CONSTANT_COLOR,[Xm]:i.ONE_MINUS_CONSTANT_COLOR,[qm]:i.
CONSTANT_ALPHA,[Ym]:i.ONE_MINUS_CONSTANT_ALPHA};function At(F,te,le,me,Re,Ce,We,re,Ze,Oe){if(F===or){g===!0&&(He(i.BLEND),g=!1);return}if(g===!1&&(Me(i.BLEND),g=!0),F!==Pm){if(F!==_||Oe!==R){if((v!==ar||C!==ar)&&(i.blendEquation(i.FUNC_ADD),v=ar,C=ar),Oe)switch(F){case uo:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Fh:i.blendFunc(i.ONE,i.ONE);break;case Oh:
i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case Bh:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:Qe("WebGLState: Invalid blending: ",F);break}else switch(F){case uo:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Fh:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case Oh:Qe("WebGLSt\
ate: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Bh:Qe("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Qe("WebGLState: Invalid blending: ",F);break}E=null,M=null,y=null,m=null,w.set(0,0,0),N=0,_=F,R=Oe}return}Re=Re||te,Ce=Ce||le,We=We||me,(te!==v||Re!==C)&&(i.blendEquationSeparate(nt[te],nt[Re]),v=te,C=Re),(le!==E||me!==M||
Ce!==y||We!==m)&&(i.blendFuncSeparate(Wt[le],Wt[me],Wt[Ce],Wt[We]),E=le,M=me,y=Ce,m=We),(re.equals(w)===!1||Ze!==N)&&(i.blendColor(re.r,re.g,re.b,Ze),w.copy(re),N=Ze),_=F,R=!1}function vn(F,te){F.side===fi?He(i.CULL_FACE):Me(i.CULL_FACE);let le=F.side===Gn;te&&(le=!le),Et(le),F.blending===uo&&F.transparent===!1?At(or):At(F.blending,F.blendEquation,F.blendSrc,F.blendDst,F.blendEquationAlpha,F.blendSrcAlpha,
F.blendDstAlpha,F.blendColor,F.blendAlpha,F.premultipliedAlpha),o.setFunc(F.depthFunc),o.setTest(F.depthTest),o.setMask(F.depthWrite),r.setMask(F.colorWrite);let me=F.stencilWrite;l.setTest(me),me&&(l.setMask(F.stencilWriteMask),l.setFunc(F.stencilFunc,F.stencilRef,F.stencilFuncMask),l.setOp(F.stencilFail,F.stencilZFail,F.stencilZPass)),sn(F.polygonOffset,F.polygonOffsetFactor,F.polygonOffsetUnits),
F.alphaToCoverage===!0?Me(i.SAMPLE_ALPHA_TO_COVERAGE):He(i.SAMPLE_ALPHA_TO_COVERAGE)}function Et(F){D!==F&&(F?i.frontFace(i.CW):i.frontFace(i.CCW),D=F)}function hn(F){F!==Em?(Me(i.CULL_FACE),F!==k&&(F===Uh?i.cullFace(i.BACK):F===Rm?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):He(i.CULL_FACE),k=F}function _t(F){F!==U&&(G&&i.lineWidth(F),U=F)}function sn(F,te,le){F?(Me(i.POLYGON_OFFSET_FILL),(V!==
te||H!==le)&&(V=te,H=le,o.getReversed()&&(te=-te,le=-le),i.polygonOffset(te,le))):He(i.POLYGON_OFFSET_FILL)}function Zt(F){F?Me(i.SCISSOR_TEST):He(i.SCISSOR_TEST)}function rn(F){F===void 0&&(F=i.TEXTURE0+$-1),Q!==F&&(i.activeTexture(F),Q=F)}function O(F,te,le){le===void 0&&(Q===null?le=i.TEXTURE0+$-1:le=Q);let me=ue[le];me===void 0&&(me={type:void 0,texture:void 0},ue[le]=me),(me.type!==F||me.texture!==
te)&&(Q!==le&&(i.activeTexture(le),Q=le),i.bindTexture(F,te||Ae[F]),me.type=F,me.texture=te)}function Ee(){let F=ue[Q];F!==void 0&&F.type!==void 0&&(i.bindTexture(F.type,null),F.type=void 0,F.texture=void 0)}function $e(){try{i.compressedTexImage2D(...arguments)}catch(F){Qe("WebGLState:",F)}}function rt(){try{i.compressedTexImage3D(...arguments)}catch(F){Qe("WebGLState:",F)}}function ve(){try{i.texSubImage2D(
...arguments)}catch(F){Qe("WebGLState:",F)}}function Dt(){try{i.texSubImage3D(...arguments)}catch(F){Qe("WebGLState:",F)}}function Ve(){try{i.compressedTexSubImage2D(...arguments)}catch(F){Qe("WebGLState:",F)}}function qe(){try{i.compressedTexSubImage3D(...arguments)}catch(F){Qe("WebGLState:",F)}}function P(){try{i.texStorage2D(...arguments)}catch(F){Qe("WebGLState:",F)}}function b(){try{i.texStorage3D(
...arguments)}catch(F){Qe("WebGLState:",F)}}function X(){try{i.texImage2D(...arguments)}catch(F){Qe("WebGLState:",F)}}function ae(){try{i.texImage3D(...arguments)}catch(F){Qe("WebGLState:",F)}}function se(F){return f[F]!==void 0?f[F]:i.getParameter(F)}function _e(F,te){f[F]!==te&&(i.pixelStorei(F,te),f[F]=te)}function ye(F){j.equals(F)===!1&&(i.scissor(F.x,F.y,F.z,F.w),j.copy(F))}function ee(F){ge.
equals(F)===!1&&(i.viewport(F.x,F.y,F.z,F.w),ge.copy(F))}function ne(F,te){let le=c.get(te);le===void 0&&(le=new WeakMap,c.set(te,le));let me=le.get(F);me===void 0&&(me=i.getUniformBlockIndex(te,F.name),i.uniformBlockBinding(te,me,me),le.set(F,me))}function fe(F,te,le){let Re=c.get(te).get(F);a[Re]!==le&&(i.bindBufferBase(i.UNIFORM_BUFFER,Re,le),a[Re]=le)}function Ue(){i.disable(i.BLEND),i.disable(
i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),
i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),
i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(
i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),u={},f={},Q=null,ue={},h={},a={},d=new WeakMap,p=[],S=null,g=!1,_=null,v=null,E=null,M=null,C=null,y=null,m=null,w=new xt(0,0,0),N=0,R=!1,D=null,k=null,U=null,V=null,H=null,j.set(0,0,i.canvas.width,i.canvas.height),ge.set(0,0,
i.canvas.width,i.canvas.height),r.reset(),o.reset(),l.reset()}return{buffers:{color:r,depth:o,stencil:l},enable:Me,disable:He,bindFramebuffer:st,getBoundFramebuffer:ze,drawBuffers:ut,useProgram:ft,setBlending:At,setMaterial:vn,setFlipSided:Et,setCullFace:hn,setLineWidth:_t,setPolygonOffset:sn,setScissorTest:Zt,activeTexture:rn,bindTexture:O,unbindTexture:Ee,compressedTexImage2D:$e,compressedTexImage3D:rt,
texImage2D:X,texImage3D:ae,pixelStorei:_e,getParameter:se,updateUBOMapping:ne,uniformBlockBinding:fe,texStorage2D:P,texStorage3D:b,texSubImage2D:ve,texSubImage3D:Dt,compressedTexSubImage2D:Ve,compressedTexSubImage3D:qe,scissor:ye,viewport:ee,reset:Ue}}function Gw(i,e,t,n,s,r,o){let l=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,a=typeof navigator>
"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new tt,u=new WeakMap,f=new Set,h,d=new WeakMap,p=new Set,S=new FinalizationRegistry(P=>p.delete(P)),g=!1;try{g=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function _(P,b){return g?new OffscreenCanvas(P,b):Wo("canvas")}function v(P,b,X){let ae=1,se=qe(P);if((se.width>X||se.height>X)&&(ae=X/Math.max(se.width,
se.height)),ae<1)if(typeof HTMLImageElement<"u"&&P instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&P instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&P instanceof ImageBitmap||typeof VideoFrame<"u"&&P instanceof VideoFrame){let _e=Math.floor(ae*se.width),ye=Math.floor(ae*se.height);h===void 0&&(h=_(_e,ye));let ee=b?_(_e,ye):h;return ee.width=_e,ee.height=ye,ee.getContext("2d").drawImage(
P,0,0,_e,ye),et("WebGLRenderer: Texture has been resized from ("+se.width+"x"+se.height+") to ("+_e+"x"+ye+")."),ee}else return"data"in P&&et("WebGLRenderer: Image in DataTexture is too big ("+se.width+"x"+se.height+")."),P;return P}function E(P){return P.type===Wn&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:P.generateMipmaps}function M(P){i.generateMipmap(P)}
function C(P){return P.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:P.isWebGL3DRenderTarget?i.TEXTURE_3D:P.isWebGLArrayRenderTarget||P.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function y(P,b,X,ae,se,_e=!1){if(P!==null){if(i[P]!==void 0)return i[P];et("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+P+"'")}let ye;ae&&(ye=e.get("EXT_texture_norm16"),ye||et("WebGLRen\
derer: Unable to use normalized textures without EXT_texture_norm16 extension"));let ee=b;if(b===i.RED&&(X===i.FLOAT&&(ee=i.R32F),X===i.HALF_FLOAT&&(ee=i.R16F),X===i.UNSIGNED_BYTE&&(ee=i.R8),X===i.UNSIGNED_SHORT&&ye&&(ee=ye.R16_EXT),X===i.SHORT&&ye&&(ee=ye.R16_SNORM_EXT)),b===i.RED_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.R8UI),X===i.UNSIGNED_SHORT&&(ee=i.R16UI),X===i.UNSIGNED_INT&&(ee=i.R32UI),X===i.
BYTE&&(ee=i.R8I),X===i.SHORT&&(ee=i.R16I),X===i.INT&&(ee=i.R32I)),b===i.RG&&(X===i.FLOAT&&(ee=i.RG32F),X===i.HALF_FLOAT&&(ee=i.RG16F),X===i.UNSIGNED_BYTE&&(ee=i.RG8),X===i.UNSIGNED_SHORT&&ye&&(ee=ye.RG16_EXT),X===i.SHORT&&ye&&(ee=ye.RG16_SNORM_EXT)),b===i.RG_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RG8UI),X===i.UNSIGNED_SHORT&&(ee=i.RG16UI),X===i.UNSIGNED_INT&&(ee=i.RG32UI),X===i.BYTE&&(ee=i.RG8I),X===
i.SHORT&&(ee=i.RG16I),X===i.INT&&(ee=i.RG32I)),b===i.RGB_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RGB8UI),X===i.UNSIGNED_SHORT&&(ee=i.RGB16UI),X===i.UNSIGNED_INT&&(ee=i.RGB32UI),X===i.BYTE&&(ee=i.RGB8I),X===i.SHORT&&(ee=i.RGB16I),X===i.INT&&(ee=i.RGB32I)),b===i.RGBA_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RGBA8UI),X===i.UNSIGNED_SHORT&&(ee=i.RGBA16UI),X===i.UNSIGNED_INT&&(ee=i.RGBA32UI),X===i.BYTE&&(ee=i.
RGBA8I),X===i.SHORT&&(ee=i.RGBA16I),X===i.INT&&(ee=i.RGBA32I)),b===i.RGB&&(X===i.UNSIGNED_SHORT&&ye&&(ee=ye.RGB16_EXT),X===i.SHORT&&ye&&(ee=ye.RGB16_SNORM_EXT),X===i.UNSIGNED_INT_5_9_9_9_REV&&(ee=i.RGB9_E5),X===i.UNSIGNED_INT_10F_11F_11F_REV&&(ee=i.R11F_G11F_B10F)),b===i.RGBA){let ne=_e?Go:gt.getTransfer(se);X===i.FLOAT&&(ee=i.RGBA32F),X===i.HALF_FLOAT&&(ee=i.RGBA16F),X===i.UNSIGNED_BYTE&&(ee=ne===
Tt?i.SRGB8_ALPHA8:i.RGBA8),X===i.UNSIGNED_SHORT&&ye&&(ee=ye.RGBA16_EXT),X===i.SHORT&&ye&&(ee=ye.RGBA16_SNORM_EXT),X===i.UNSIGNED_SHORT_4_4_4_4&&(ee=i.RGBA4),X===i.UNSIGNED_SHORT_5_5_5_1&&(ee=i.RGB5_A1)}return(ee===i.R16F||ee===i.R32F||ee===i.RG16F||ee===i.RG32F||ee===i.RGBA16F||ee===i.RGBA32F)&&e.get("EXT_color_buffer_float"),ee}function m(P,b){let X;return P?b===null||b===Ti||b===cr?X=i.DEPTH24_STENCIL8:
b===Wn?X=i.DEPTH32F_STENCIL8:b===ho&&(X=i.DEPTH24_STENCIL8,et("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):b===null||b===Ti||b===cr?X=i.DEPTH_COMPONENT24:b===Wn?X=i.DEPTH_COMPONENT32F:b===ho&&(X=i.DEPTH_COMPONENT16),X}function w(P,b){return E(P)===!0||P.isFramebufferTexture&&P.minFilter!==Yt&&P.minFilter!==Tn?Math.log2(Math.max(b.width,b.height))+
1:P.mipmaps.length>0?P.mipmaps.length:P.isCompressedTexture&&Array.isArray(P.image)?b.mipmaps.length:1}function N(P){let b=new WeakRef(P);n.get(P).__ref=b,p.add(b),S.register(P,b,b)}function R(P){let b=n.get(P).__ref;b!==void 0&&(p.delete(b),S.unregister(b))}function D(P){U(P.target)}function k(P){V(P.target)}function U(P){P.removeEventListener("dispose",D),R(P),$(P),P.isVideoTexture&&u.delete(P),
P.isHTMLTexture&&f.delete(P)}function V(P){P.removeEventListener("dispose",k),R(P),ie(P)}function H(){for(let P of p){let b=P.deref();b!==void 0&&(b.isRenderTarget===!0?V(b):U(b))}p.clear(),f.clear()}function $(P){let b=n.get(P);if(b.__webglInit===void 0)return;let X=P.source,ae=d.get(X);if(ae){let se=ae[b.__cacheKey];se.usedTimes--,se.usedTimes===0&&G(P),Object.keys(ae).length===0&&d.delete(X)}n.
remove(P)}function G(P){let b=n.get(P);i.deleteTexture(b.__webglTexture);let X=P.source,ae=d.get(X);delete ae[b.__cacheKey],o.memory.textures--}function ie(P){let b=n.get(P);b.__depthDisposeCallback&&b.__depthDisposeCallback();let X=P.depthTexture;if(X&&X.renderTarget===P&&U(X),P.isWebGLCubeRenderTarget)for(let se=0;se<6;se++){if(Array.isArray(b.__webglFramebuffer[se]))for(let _e=0;_e<b.__webglFramebuffer[se].
length;_e++)i.deleteFramebuffer(b.__webglFramebuffer[se][_e]);else i.deleteFramebuffer(b.__webglFramebuffer[se]);b.__webglDepthbuffer&&i.deleteRenderbuffer(b.__webglDepthbuffer[se])}else{if(Array.isArray(b.__webglFramebuffer))for(let se=0;se<b.__webglFramebuffer.length;se++)i.deleteFramebuffer(b.__webglFramebuffer[se]);else i.deleteFramebuffer(b.__webglFramebuffer);if(b.__webglDepthbuffer&&i.deleteRenderbuffer(
b.__webglDepthbuffer),b.__webglMultisampledFramebuffer&&i.deleteFramebuffer(b.__webglMultisampledFramebuffer),b.__webglColorRenderbuffer)for(let se=0;se<b.__webglColorRenderbuffer.length;se++)b.__webglColorRenderbuffer[se]&&i.deleteRenderbuffer(b.__webglColorRenderbuffer[se]);b.__webglDepthRenderbuffer&&i.deleteRenderbuffer(b.__webglDepthRenderbuffer)}let ae=P.textures;for(let se=0,_e=ae.length;se<
_e;se++){let ye=n.get(ae[se]);ye.__webglTexture&&(i.deleteTexture(ye.__webglTexture),o.memory.textures--),n.remove(ae[se])}n.remove(P)}let J=0;function Q(){J=0}function ue(){return J}function ce(P){J=P}function de(){let P=J;return P>=s.maxTextures&&et("WebGLTextures: Trying to use "+(P+1)+" texture units while this GPU supports only "+s.maxTextures),J+=1,P}function j(P){let b=[];return b.push(P.wrapS),
b.push(P.wrapT),b.push(P.wrapR||0),b.push(P.magFilter),b.push(P.minFilter),b.push(P.anisotropy),b.push(P.internalFormat),b.push(P.format),b.push(P.type),b.push(P.generateMipmaps),b.push(P.mipmapsAutoUpdate),b.push(P.premultiplyAlpha),b.push(P.flipY),b.push(P.unpackAlignment),b.push(P.colorSpace),b.join()}function ge(P,b){let X=n.get(P);if(P.isVideoTexture&&Dt(P),P.isRenderTargetTexture===!1&&P.isExternalTexture!==
!0&&P.version>0&&X.__version!==P.version){let ae=P.image;if(ae===null)et("WebGLRenderer: Texture marked for update but no image data found.");else if(ae.complete===!1)et("WebGLRenderer: Texture marked for update but image is incomplete");else{At(X,P,b);return}}else P.isExternalTexture&&(X.__webglTexture=P.sourceTexture?P.sourceTexture:null);t.bindTexture(i.TEXTURE_2D,X.__webglTexture,i.TEXTURE0+b)}
function xe(P,b){let X=n.get(P);if(P.isRenderTargetTexture===!1&&P.version>0&&X.__version!==P.version){At(X,P,b);return}else P.isExternalTexture&&(X.__webglTexture=P.sourceTexture?P.sourceTexture:null);t.bindTexture(i.TEXTURE_2D_ARRAY,X.__webglTexture,i.TEXTURE0+b)}function Ae(P,b){let X=n.get(P);if(P.isRenderTargetTexture===!1&&P.version>0&&X.__version!==P.version){At(X,P,b);return}t.bindTexture(
i.TEXTURE_3D,X.__webglTexture,i.TEXTURE0+b)}function Me(P,b){let X=n.get(P);if(P.version>0&&X.__version!==P.version){vn(X,P,b);return}t.bindTexture(i.TEXTURE_CUBE_MAP,X.__webglTexture,i.TEXTURE0+b)}let He={[Dl]:i.REPEAT,[Hi]:i.CLAMP_TO_EDGE,[Nl]:i.MIRRORED_REPEAT},st={[Yt]:i.NEAREST,[nc]:i.NEAREST_MIPMAP_NEAREST,[Jh]:i.NEAREST_MIPMAP_LINEAR,[Tn]:i.LINEAR,[Jm]:i.LINEAR_MIPMAP_NEAREST,[lr]:i.LINEAR_MIPMAP_LINEAR},
ze={[eg]:i.NEVER,[af]:i.ALWAYS,[tg]:i.LESS,[da]:i.LEQUAL,[ng]:i.EQUAL,[of]:i.GEQUAL,[ig]:i.GREATER,[sg]:i.NOTEQUAL};function ut(P,b){let X=b.magFilter,ae=b.minFilter;if(b.type===Wn&&b.format!==Xi&&b.format!==Ki&&e.has("OES_texture_float_linear")===!1&&((X!==Yt||ae!==Yt&&ae!==nc)&&Wi("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported \
on this device. Falling back to nearest filtering."),X=Yt,ae=ae!==Yt&&ae!==Tn&&b.mipmaps.length>0?nc:Yt),i.texParameteri(P,i.TEXTURE_WRAP_S,He[b.wrapS]),i.texParameteri(P,i.TEXTURE_WRAP_T,He[b.wrapT]),(P===i.TEXTURE_3D||P===i.TEXTURE_2D_ARRAY)&&i.texParameteri(P,i.TEXTURE_WRAP_R,He[b.wrapR]),i.texParameteri(P,i.TEXTURE_MAG_FILTER,st[X]),i.texParameteri(P,i.TEXTURE_MIN_FILTER,st[ae]),b.compareFunction&&
(i.texParameteri(P,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(P,i.TEXTURE_COMPARE_FUNC,ze[b.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(b.magFilter===Yt||b.minFilter!==Jh&&b.minFilter!==lr||b.type===Wn&&e.has("OES_texture_float_linear")===!1)return;if(b.anisotropy>1||n.get(b).__currentAnisotropy){let se=e.get("EXT_texture_filter_anisotropic");i.texParameterf(
P,se.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(b.anisotropy,s.getMaxAnisotropy())),n.get(b).__currentAnisotropy=b.anisotropy}}}function ft(P,b){let X=!1;P.__webglInit===void 0&&(P.__webglInit=!0,b.addEventListener("dispose",D),N(b));let ae=b.source,se=d.get(ae);se===void 0&&(se={},d.set(ae,se));let _e=j(b);if(_e!==P.__cacheKey){se[_e]===void 0&&(se[_e]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,
X=!0),se[_e].usedTimes++;let ye=se[P.__cacheKey];ye!==void 0&&(se[P.__cacheKey].usedTimes--,ye.usedTimes===0&&G(b)),P.__cacheKey=_e,P.__webglTexture=se[_e].texture}return X}function nt(P,b,X){return Math.floor(Math.floor(P/X)/b)}function Wt(P,b,X,ae){let _e=P.updateRanges;if(_e.length===0)t.texSubImage2D(i.TEXTURE_2D,0,0,0,b.width,b.height,X,ae,b.data);else{_e.sort((Ue,F)=>Ue.start-F.start);let ye=0;
for(let Ue=1;Ue<_e.length;Ue++){let F=_e[ye],te=_e[Ue],le=F.start+F.count,me=nt(te.start,b.width,4),Re=nt(F.start,b.width,4);te.start<=le+1&&me===Re&&nt(te.start+te.count-1,b.width,4)===me?F.count=Math.max(F.count,te.start+te.count-F.start):(++ye,_e[ye]=te)}_e.length=ye+1;let ee=t.getParameter(i.UNPACK_ROW_LENGTH),ne=t.getParameter(i.UNPACK_SKIP_PIXELS),fe=t.getParameter(i.UNPACK_SKIP_ROWS);t.pixelStorei(
i.UNPACK_ROW_LENGTH,b.width);for(let Ue=0,F=_e.length;Ue<F;Ue++){let te=_e[Ue],le=Math.floor(te.start/4),me=Math.ceil(te.count/4),Re=le%b.width,Ce=Math.floor(le/b.width),We=me,re=1;t.pixelStorei(i.UNPACK_SKIP_PIXELS,Re),t.pixelStorei(i.UNPACK_SKIP_ROWS,Ce),t.texSubImage2D(i.TEXTURE_2D,0,Re,Ce,We,re,X,ae,b.data)}P.clearUpdateRanges(),t.pixelStorei(i.UNPACK_ROW_LENGTH,ee),t.pixelStorei(i.UNPACK_SKIP_PIXELS,
ne),t.pixelStorei(i.UNPACK_SKIP_ROWS,fe)}}function At(P,b,X){let ae=i.TEXTURE_2D;(b.isDataArrayTexture||b.isCompressedArrayTexture)&&(ae=i.TEXTURE_2D_ARRAY),b.isData3DTexture&&(ae=i.TEXTURE_3D);let se=ft(P,b),_e=b.source;t.bindTexture(ae,P.__webglTexture,i.TEXTURE0+X);let ye=n.get(_e);if(_e.version!==ye.__version||se===!0){if(t.activeTexture(i.TEXTURE0+X),(typeof ImageBitmap<"u"&&b.image instanceof
ImageBitmap)===!1){let re=gt.getPrimaries(gt.workingColorSpace),Ze=b.colorSpace===ps?null:gt.getPrimaries(b.colorSpace),Oe=b.colorSpace===ps||re===Ze?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,b.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Oe)}t.pixelStorei(i.UNPACK_ALIGNMENT,b.unpackAlignment);
let ne=v(b.image,!1,s.maxTextureSize);ne=Ve(b,ne);let fe=r.convert(b.format,b.colorSpace),Ue=r.convert(b.type),F=y(b.internalFormat,fe,Ue,b.normalized,b.colorSpace,b.isVideoTexture);ut(ae,b);let te,le=b.mipmaps,me=b.isVideoTexture!==!0,Re=ye.__version===void 0||se===!0,Ce=_e.dataReady,We=w(b,ne);if(b.isDepthTexture)F=m(b.format===Ki,b.type),Re&&(me?t.texStorage2D(i.TEXTURE_2D,1,F,ne.width,ne.height):
t.texImage2D(i.TEXTURE_2D,0,F,ne.width,ne.height,0,fe,Ue,null));else if(b.isDataTexture)if(le.length>0){me&&Re&&t.texStorage2D(i.TEXTURE_2D,We,F,le[0].width,le[0].height);for(let re=0,Ze=le.length;re<Ze;re++)te=le[re],me?Ce&&t.texSubImage2D(i.TEXTURE_2D,re,0,0,te.width,te.height,fe,Ue,te.data):t.texImage2D(i.TEXTURE_2D,re,F,te.width,te.height,0,fe,Ue,te.data);b.generateMipmaps=!1}else me?(Re&&t.texStorage2D(
i.TEXTURE_2D,We,F,ne.width,ne.height),Ce&&Wt(b,ne,fe,Ue)):t.texImage2D(i.TEXTURE_2D,0,F,ne.width,ne.height,0,fe,Ue,ne.data);else if(b.isCompressedTexture)if(b.isCompressedArrayTexture){me&&Re&&t.texStorage3D(i.TEXTURE_2D_ARRAY,We,F,le[0].width,le[0].height,ne.depth);for(let re=0,Ze=le.length;re<Ze;re++)if(te=le[re],b.format!==Ei)if(fe!==null)if(me){if(Ce)if(b.layerUpdates.size>0){let Oe=pf(te.width,
te.height,b.format,b.type);for(let Te of b.layerUpdates){let Ye=te.data.subarray(Te*Oe/te.data.BYTES_PER_ELEMENT,(Te+1)*Oe/te.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,re,0,0,Te,te.width,te.height,1,fe,Ye)}}else t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,re,0,0,0,te.width,te.height,ne.depth,fe,te.data)}else t.compressedTexImage3D(i.TEXTURE_2D_ARRAY,re,F,te.width,te.height,
ne.depth,0,te.data,0,0);else et("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else me?Ce&&t.texSubImage3D(i.TEXTURE_2D_ARRAY,re,0,0,0,te.width,te.height,ne.depth,fe,Ue,te.data):t.texImage3D(i.TEXTURE_2D_ARRAY,re,F,te.width,te.height,ne.depth,0,fe,Ue,te.data);b.layerUpdates.size>0&&b.clearLayerUpdates()}else{me&&Re&&t.texStorage2D(i.TEXTURE_2D,We,F,le[0].
width,le[0].height);for(let re=0,Ze=le.length;re<Ze;re++)te=le[re],b.format!==Ei?fe!==null?me?Ce&&t.compressedTexSubImage2D(i.TEXTURE_2D,re,0,0,te.width,te.height,fe,te.data):t.compressedTexImage2D(i.TEXTURE_2D,re,F,te.width,te.height,0,te.data):et("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):me?Ce&&t.texSubImage2D(i.TEXTURE_2D,re,0,0,te.width,te.height,
fe,Ue,te.data):t.texImage2D(i.TEXTURE_2D,re,F,te.width,te.height,0,fe,Ue,te.data)}else if(b.isDataArrayTexture)if(me){if(Re&&t.texStorage3D(i.TEXTURE_2D_ARRAY,We,F,ne.width,ne.height,ne.depth),Ce)if(b.layerUpdates.size>0){let re=pf(ne.width,ne.height,b.format,b.type);for(let Ze of b.layerUpdates){let Oe=ne.data.subarray(Ze*re/ne.data.BYTES_PER_ELEMENT,(Ze+1)*re/ne.data.BYTES_PER_ELEMENT);t.texSubImage3D(
i.TEXTURE_2D_ARRAY,0,0,0,Ze,ne.width,ne.height,1,fe,Ue,Oe)}b.clearLayerUpdates()}else t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,ne.width,ne.height,ne.depth,fe,Ue,ne.data)}else t.texImage3D(i.TEXTURE_2D_ARRAY,0,F,ne.width,ne.height,ne.depth,0,fe,Ue,ne.data);else if(b.isData3DTexture)me?(Re&&t.texStorage3D(i.TEXTURE_3D,We,F,ne.width,ne.height,ne.depth),Ce&&t.texSubImage3D(i.TEXTURE_3D,0,0,0,0,ne.width,
ne.height,ne.depth,fe,Ue,ne.data)):t.texImage3D(i.TEXTURE_3D,0,F,ne.width,ne.height,ne.depth,0,fe,Ue,ne.data);else if(b.isFramebufferTexture){if(Re)if(me)t.texStorage2D(i.TEXTURE_2D,We,F,ne.width,ne.height);else{let re=ne.width,Ze=ne.height;for(let Oe=0;Oe<We;Oe++)t.texImage2D(i.TEXTURE_2D,Oe,F,re,Ze,0,fe,Ue,null),re>>=1,Ze>>=1}}else if(b.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){
let re=i.canvas;if(re.getAttribute("content")!=="drawable"&&re.setAttribute("content","drawable"),ne.hasAttribute("drawable")||ne.setAttribute("drawable",""),ne.parentNode!==re){re.appendChild(ne),f.add(b),re.onpaint=Ye=>{let Nt=Ye.changedElements;for(let yn of f)Nt.includes(yn.image)&&(yn.needsUpdate=!0)},re.requestPaint();return}let Ze;try{Ze=re.getElementImageDefaultSize(ne)}catch(Ye){if(Ye.name!==
"InvalidStateError")throw Ye;re.requestPaint();return}let Oe=Math.ceil(Ze.width),Te=Math.ceil(Ze.height);if(Oe===0||Te===0)return;(Re||P.__width!==Oe||P.__height!==Te)&&(t.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Oe,Te,0,i.RGBA,i.UNSIGNED_BYTE,null),P.__width=Oe,P.__height=Te),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,ne,{width:Oe,height:Te}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.
texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(le.length>0){if(me&&Re){let re=qe(le[0]);t.texStorage2D(i.TEXTURE_2D,We,F,re.width,re.height)}for(let re=0,Ze=le.length;re<Ze;re++)te=le[re],me?Ce&&t.texSubImage2D(i.TEXTURE_2D,re,0,0,fe,Ue,te):t.texImage2D(i.TEXTURE_2D,re,F,fe,Ue,te);b.generateMipmaps=!1}else if(me){
if(Re){let re=qe(ne);t.texStorage2D(i.TEXTURE_2D,We,F,re.width,re.height)}Ce&&t.texSubImage2D(i.TEXTURE_2D,0,0,0,fe,Ue,ne)}else t.texImage2D(i.TEXTURE_2D,0,F,fe,Ue,ne);E(b)&&b.mipmapsAutoUpdate===!0&&M(ae),ye.__version=_e.version,b.onUpdate&&b.onUpdate(b)}P.__version=b.version}function vn(P,b,X){if(b.image.length!==6)return;let ae=ft(P,b),se=b.source;t.bindTexture(i.TEXTURE_CUBE_MAP,P.__webglTexture,
i.TEXTURE0+X);let _e=n.get(se);if(se.version!==_e.__version||ae===!0){t.activeTexture(i.TEXTURE0+X);let ye=gt.getPrimaries(gt.workingColorSpace),ee=b.colorSpace===ps?null:gt.getPrimaries(b.colorSpace),ne=b.colorSpace===ps||ye===ee?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,b.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),t.pixelStorei(i.UNPACK_ALIGNMENT,
b.unpackAlignment),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,ne);let fe=b.isCompressedTexture||b.image[0].isCompressedTexture,Ue=b.image[0]&&b.image[0].isDataTexture,F=[];for(let Te=0;Te<6;Te++)!fe&&!Ue?F[Te]=v(b.image[Te],!0,s.maxCubemapSize):F[Te]=Ue?b.image[Te].image:b.image[Te],F[Te]=Ve(b,F[Te]);let te=F[0],le=r.convert(b.format,b.colorSpace),me=r.convert(b.type),Re=y(b.internalFormat,
le,me,b.normalized,b.colorSpace),Ce=b.isVideoTexture!==!0,We=_e.__version===void 0||ae===!0,re=se.dataReady,Ze=w(b,te);ut(i.TEXTURE_CUBE_MAP,b);let Oe;if(b.isDepthTexture){if(Re=m(b.format===Ki,b.type),We)if(Ce)t.texStorage2D(i.TEXTURE_CUBE_MAP,1,Re,te.width,te.height);else for(let Te=0;Te<6;Te++)t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,0,Re,te.width,te.height,0,le,me,null)}else if(fe){Ce&&We&&
t.texStorage2D(i.TEXTURE_CUBE_MAP,Ze,Re,te.width,te.height);for(let Te=0;Te<6;Te++){Oe=F[Te].mipmaps;for(let Ye=0;Ye<Oe.length;Ye++){let Nt=Oe[Ye];b.format!==Ei?le!==null?Ce?re&&t.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,Ye,0,0,Nt.width,Nt.height,le,Nt.data):t.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,Ye,Re,Nt.width,Nt.height,0,Nt.data):et("WebGLRenderer: Attempt to loa\
d unsupported compressed texture format in .setTextureCube()"):Ce?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,Ye,0,0,Nt.width,Nt.height,le,me,Nt.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,Ye,Re,Nt.width,Nt.height,0,le,me,Nt.data)}}}else{if(Oe=b.mipmaps,Ce&&We){Oe.length>0&&Ze++;let Te=qe(F[0]);t.texStorage2D(i.TEXTURE_CUBE_MAP,Ze,Re,Te.width,Te.height)}for(let Te=0;Te<6;Te++)if(Ue){
Ce?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,0,0,0,F[Te].width,F[Te].height,le,me,F[Te].data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,0,Re,F[Te].width,F[Te].height,0,le,me,F[Te].data);for(let Ye=0;Ye<Oe.length;Ye++){let yn=Oe[Ye].image[Te].image;Ce?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,Ye+1,0,0,yn.width,yn.height,le,me,yn.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+
Te,Ye+1,Re,yn.width,yn.height,0,le,me,yn.data)}}else{Ce?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,0,0,0,le,me,F[Te]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,0,Re,le,me,F[Te]);for(let Ye=0;Ye<Oe.length;Ye++){let Nt=Oe[Ye];Ce?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,Ye+1,0,0,le,me,Nt.image[Te]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Te,Ye+1,Re,le,me,Nt.image[Te])}}}E(
b)&&b.mipmapsAutoUpdate===!0&&M(i.TEXTURE_CUBE_MAP),_e.__version=se.version,b.onUpdate&&b.onUpdate(b)}P.__version=b.version}function Et(P,b,X,ae,se,_e){let ye=r.convert(X.format,X.colorSpace),ee=r.convert(X.type),ne=y(X.internalFormat,ye,ee,X.normalized,X.colorSpace),fe=n.get(b),Ue=n.get(X);if(Ue.__renderTarget=b,!fe.__hasExternalTextures){let F=Math.max(1,b.width>>_e),te=Math.max(1,b.height>>_e);
se===i.TEXTURE_3D||se===i.TEXTURE_2D_ARRAY?t.texImage3D(se,_e,ne,F,te,b.depth,0,ye,ee,null):t.texImage2D(se,_e,ne,F,te,0,ye,ee,null)}t.bindFramebuffer(i.FRAMEBUFFER,P),ve(b)?l.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,ae,se,Ue.__webglTexture,0,rt(b)):(se===i.TEXTURE_2D||se>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&se<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,ae,se,Ue.__webglTexture,
_e),t.bindFramebuffer(i.FRAMEBUFFER,null)}function hn(P,b,X){if(i.bindRenderbuffer(i.RENDERBUFFER,P),b.depthBuffer){let ae=b.depthTexture,se=ae&&ae.isDepthTexture?ae.type:null,_e=m(b.stencilBuffer,se),ye=b.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;ve(b)?l.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,rt(b),_e,b.width,b.height):X?i.renderbufferStorageMultisample(i.RENDERBUFFER,
rt(b),_e,b.width,b.height):i.renderbufferStorage(i.RENDERBUFFER,_e,b.width,b.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,ye,i.RENDERBUFFER,P)}else{let ae=b.textures;for(let se=0;se<ae.length;se++){let _e=ae[se],ye=r.convert(_e.format,_e.colorSpace),ee=r.convert(_e.type),ne=y(_e.internalFormat,ye,ee,_e.normalized,_e.colorSpace);ve(b)?l.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,rt(b),ne,b.
width,b.height):X?i.renderbufferStorageMultisample(i.RENDERBUFFER,rt(b),ne,b.width,b.height):i.renderbufferStorage(i.RENDERBUFFER,ne,b.width,b.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function _t(P,b,X){let ae=b.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(i.FRAMEBUFFER,P),!(b.depthTexture&&b.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture \
must be an instance of THREE.DepthTexture.");let se=n.get(b.depthTexture);se.__renderTarget=b;let _e=ae?b.depthTexture.image[0]:b.depthTexture.image;(!se.__webglTexture||_e.width!==b.width||_e.height!==b.height)&&(_e.width=b.width,_e.height=b.height,b.depthTexture.needsUpdate=!0),ae?Me(b.depthTexture,0):ge(b.depthTexture,0);let ye=se.__webglTexture,ee=rt(b),ne=ae?i.TEXTURE_CUBE_MAP_POSITIVE_X+X:i.
TEXTURE_2D,fe=b.depthTexture.format===Ki?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(b.depthTexture.format===Xi)ve(b)?l.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,fe,ne,ye,0,ee):i.framebufferTexture2D(i.FRAMEBUFFER,fe,ne,ye,0);else if(b.depthTexture.format===Ki)ve(b)?l.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,fe,ne,ye,0,ee):i.framebufferTexture2D(i.FRAMEBUFFER,fe,ne,ye,0);else throw new Error(
"THREE.WebGLTextures: Unknown depthTexture format.")}function sn(P){let b=n.get(P),X=P.isWebGLCubeRenderTarget===!0;if(b.__boundDepthTexture!==P.depthTexture){let ae=P.depthTexture;if(b.__depthDisposeCallback&&b.__depthDisposeCallback(),ae){let se=()=>{delete b.__boundDepthTexture,delete b.__depthDisposeCallback,ae.removeEventListener("dispose",se)};ae.addEventListener("dispose",se),b.__depthDisposeCallback=
se}b.__boundDepthTexture=ae}if(P.depthTexture&&!b.__autoAllocateDepthBuffer)if(X)for(let ae=0;ae<6;ae++)_t(b.__webglFramebuffer[ae],P,ae);else P.texture.mipmaps.length>0?_t(b.__webglFramebuffer[0],P,0):_t(b.__webglFramebuffer,P,0);else if(X){b.__webglDepthbuffer=[];for(let ae=0;ae<6;ae++)if(t.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer[ae]),b.__webglDepthbuffer[ae]===void 0)b.__webglDepthbuffer[ae]=
i.createRenderbuffer(),hn(b.__webglDepthbuffer[ae],P,!1);else{let se=P.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,_e=b.__webglDepthbuffer[ae];i.bindRenderbuffer(i.RENDERBUFFER,_e),i.framebufferRenderbuffer(i.FRAMEBUFFER,se,i.RENDERBUFFER,_e)}}else if(P.texture.mipmaps.length>0?t.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer[0]):t.bindFramebuffer(i.FRAMEBUFFER,b.__webglFramebuffer),
b.__webglDepthbuffer===void 0)b.__webglDepthbuffer=i.createRenderbuffer(),hn(b.__webglDepthbuffer,P,!1);else{let se=P.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,_e=b.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,_e),i.framebufferRenderbuffer(i.FRAMEBUFFER,se,i.RENDERBUFFER,_e)}t.bindFramebuffer(i.FRAMEBUFFER,null)}function Zt(P,b,X){let ae=n.get(P);b!==void 0&&Et(ae.__webglFramebuffer,
P,P.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),X!==void 0&&sn(P)}function rn(P){let b=P.texture,X=n.get(P),ae=n.get(b);P.addEventListener("dispose",k),N(P);let se=P.textures,_e=P.isWebGLCubeRenderTarget===!0,ye=se.length>1;if(ye||(ae.__webglTexture===void 0&&(ae.__webglTexture=i.createTexture()),ae.__version=b.version,o.memory.textures++),_e){X.__webglFramebuffer=[];for(let ee=0;ee<6;ee++)if(b.mipmaps.
length>0){X.__webglFramebuffer[ee]=[];for(let ne=0;ne<b.mipmaps.length;ne++)X.__webglFramebuffer[ee][ne]=i.createFramebuffer()}else X.__webglFramebuffer[ee]=i.createFramebuffer()}else{if(b.mipmaps.length>0){X.__webglFramebuffer=[];for(let ee=0;ee<b.mipmaps.length;ee++)X.__webglFramebuffer[ee]=i.createFramebuffer()}else X.__webglFramebuffer=i.createFramebuffer();if(ye)for(let ee=0,ne=se.length;ee<ne;ee++){
let fe=n.get(se[ee]);fe.__webglTexture===void 0&&(fe.__webglTexture=i.createTexture(),o.memory.textures++)}if(P.samples>0&&ve(P)===!1){X.__webglMultisampledFramebuffer=i.createFramebuffer(),X.__webglColorRenderbuffer=[],t.bindFramebuffer(i.FRAMEBUFFER,X.__webglMultisampledFramebuffer);for(let ee=0;ee<se.length;ee++){let ne=se[ee];X.__webglColorRenderbuffer[ee]=i.createRenderbuffer(),i.bindRenderbuffer(
i.RENDERBUFFER,X.__webglColorRenderbuffer[ee]);let fe=r.convert(ne.format,ne.colorSpace),Ue=r.convert(ne.type),F=y(ne.internalFormat,fe,Ue,ne.normalized,ne.colorSpace,P.isXRRenderTarget===!0),te=rt(P);i.renderbufferStorageMultisample(i.RENDERBUFFER,te,F,P.width,P.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+ee,i.RENDERBUFFER,X.__webglColorRenderbuffer[ee])}i.bindRenderbuffer(
i.RENDERBUFFER,null),P.depthBuffer&&(X.__webglDepthRenderbuffer=i.createRenderbuffer(),hn(X.__webglDepthRenderbuffer,P,!0)),t.bindFramebuffer(i.FRAMEBUFFER,null)}}if(_e){t.bindTexture(i.TEXTURE_CUBE_MAP,ae.__webglTexture),ut(i.TEXTURE_CUBE_MAP,b);for(let ee=0;ee<6;ee++)if(b.mipmaps.length>0)for(let ne=0;ne<b.mipmaps.length;ne++)Et(X.__webglFramebuffer[ee][ne],P,b,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+
ee,ne);else Et(X.__webglFramebuffer[ee],P,b,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+ee,0);E(b)?M(i.TEXTURE_CUBE_MAP):b.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),t.unbindTexture()}else if(ye){for(let ee=0,ne=se.length;ee<ne;ee++){let fe=se[ee],Ue=n.get(fe),F=i.TEXTURE_2D;(P.isWebGL3DRenderTarget||P.isWebGLArrayRenderTarget)&&(F=P.isWebGL3DRenderTarget?
i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(F,Ue.__webglTexture),ut(F,fe),Et(X.__webglFramebuffer,P,fe,i.COLOR_ATTACHMENT0+ee,F,0),E(fe)&&M(F)}t.unbindTexture()}else{let ee=i.TEXTURE_2D;if((P.isWebGL3DRenderTarget||P.isWebGLArrayRenderTarget)&&(ee=P.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(ee,ae.__webglTexture),ut(ee,b),b.mipmaps.length>0)for(let ne=0;ne<b.mipmaps.length;ne++)
Et(X.__webglFramebuffer[ne],P,b,i.COLOR_ATTACHMENT0,ee,ne);else Et(X.__webglFramebuffer,P,b,i.COLOR_ATTACHMENT0,ee,0);E(b)?M(ee):b.mipmaps.length>0&&i.texParameteri(ee,i.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),t.unbindTexture()}P.depthBuffer&&sn(P)}function O(P){let b=P.textures;for(let X=0,ae=b.length;X<ae;X++){let se=b[X];if(E(se)&&se.mipmapsAutoUpdate===!0){let _e=C(P),ye=n.get(se).__webglTexture;
t.bindTexture(_e,ye),M(_e),t.unbindTexture()}}}let Ee=[];function $e(P){if(P.samples>0){if(ve(P)===!1){let b=P.textures,X=P.width,ae=P.height,se=i.COLOR_BUFFER_BIT,_e=P.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ye=n.get(P),ee=b.length>1;if(ee)for(let fe=0;fe<b.length;fe++)t.bindFramebuffer(i.FRAMEBUFFER,ye.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.
COLOR_ATTACHMENT0+fe,i.RENDERBUFFER,null),t.bindFramebuffer(i.FRAMEBUFFER,ye.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+fe,i.TEXTURE_2D,null,0);t.bindFramebuffer(i.READ_FRAMEBUFFER,ye.__webglMultisampledFramebuffer),P.texture.mipmaps.length>0?t.bindFramebuffer(i.DRAW_FRAMEBUFFER,ye.__webglFramebuffer[0]):t.bindFramebuffer(i.DRAW_FRAMEBUFFER,ye.__webglFramebuffer);
for(let fe=0;fe<b.length;fe++){if(P.resolveDepthBuffer&&(P.depthBuffer&&(se|=i.DEPTH_BUFFER_BIT),P.stencilBuffer&&P.resolveStencilBuffer&&(se|=i.STENCIL_BUFFER_BIT)),ee){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,ye.__webglColorRenderbuffer[fe]);let Ue=n.get(b[fe]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,Ue,0)}i.
blitFramebuffer(0,0,X,ae,0,0,X,ae,se,i.NEAREST),a===!0&&(Ee.length=0,Ee.push(i.COLOR_ATTACHMENT0+fe),P.depthBuffer&&P.storeMultisampledDepthBuffer===!1&&Ee.push(_e),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,Ee))}if(t.bindFramebuffer(i.READ_FRAMEBUFFER,null),t.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),ee)for(let fe=0;fe<b.length;fe++){t.bindFramebuffer(i.FRAMEBUFFER,ye.__webglMultisampledFramebuffer),
i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+fe,i.RENDERBUFFER,ye.__webglColorRenderbuffer[fe]);let Ue=n.get(b[fe]).__webglTexture;t.bindFramebuffer(i.FRAMEBUFFER,ye.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+fe,i.TEXTURE_2D,Ue,0)}t.bindFramebuffer(i.DRAW_FRAMEBUFFER,ye.__webglMultisampledFramebuffer)}else if(P.depthBuffer&&P.storeMultisampledDepthBuffer===
!1&&a){let b=P.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[b])}}}function rt(P){return Math.min(s.maxSamples,P.samples)}function ve(P){let b=n.get(P);return P.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&b.__useRenderToTexture!==!1}function Dt(P){let b=o.render.frame;u.get(P)!==b&&(u.set(P,b),P.update())}function Ve(P,b){
let X=P.colorSpace,ae=P.format,se=P.type;return P.isCompressedTexture===!0||P.isVideoTexture===!0||X!==Vo&&X!==ps&&(gt.getTransfer(X)===Tt?(ae!==Ei||se!==si)&&et("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Qe("WebGLTextures: Unsupported texture color space:",X)),b}function qe(P){return typeof HTMLImageElement<"u"&&P instanceof HTMLImageElement?(c.width=P.naturalWidth||
P.width,c.height=P.naturalHeight||P.height):typeof VideoFrame<"u"&&P instanceof VideoFrame?(c.width=P.displayWidth,c.height=P.displayHeight):(c.width=P.width,c.height=P.height),c}this.allocateTextureUnit=de,this.resetTextureUnits=Q,this.getTextureUnits=ue,this.setTextureUnits=ce,this.setTexture2D=ge,this.setTexture2DArray=xe,this.setTexture3D=Ae,this.setTextureCube=Me,this.rebindTextures=Zt,this.setupRenderTarget=
rn,this.updateRenderTargetMipmap=O,this.updateMultisampleRenderTarget=$e,this.setupDepthRenderbuffer=sn,this.setupFrameBufferTexture=Et,this.useMultisampledRTT=ve,this.dispose=H}function Hw(i,e){function t(n,s=ps){let r,o=gt.getTransfer(s);if(n===si)return i.UNSIGNED_BYTE;if(n===sc)return i.UNSIGNED_SHORT_4_4_4_4;if(n===rc)return i.UNSIGNED_SHORT_5_5_5_1;if(n===Qh)return i.UNSIGNED_INT_5_9_9_9_REV;
if(n===ef)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===Kh)return i.BYTE;if(n===jh)return i.SHORT;if(n===ho)return i.UNSIGNED_SHORT;if(n===ic)return i.INT;if(n===Ti)return i.UNSIGNED_INT;if(n===Wn)return i.FLOAT;if(n===Ai)return i.HALF_FLOAT;if(n===tf)return i.ALPHA;if(n===nf)return i.RGB;if(n===Ei)return i.RGBA;if(n===Xi)return i.DEPTH_COMPONENT;if(n===Ki)return i.DEPTH_STENCIL;if(n===sf)return i.
RED;if(n===oc)return i.RED_INTEGER;if(n===Bs)return i.RG;if(n===ac)return i.RG_INTEGER;if(n===lc)return i.RGBA_INTEGER;if(n===aa||n===la||n===ca||n===ua)if(o===Tt)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===aa)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===la)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===ca)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===ua)return r.
COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_compressed_texture_s3tc"),r!==null){if(n===aa)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===la)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===ca)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===ua)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===cc||n===uc||n===hc||n===fc)if(r=e.get("WEBGL_compressed_texture_pvrtc"),
r!==null){if(n===cc)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===uc)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===hc)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===fc)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===dc||n===pc||n===mc||n===gc||n===_c||n===ha||n===xc)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(n===dc||n===pc)return o===Tt?r.COMPRESSED_SRGB8_ETC2:
r.COMPRESSED_RGB8_ETC2;if(n===mc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(n===gc)return r.COMPRESSED_R11_EAC;if(n===_c)return r.COMPRESSED_SIGNED_R11_EAC;if(n===ha)return r.COMPRESSED_RG11_EAC;if(n===xc)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===vc||n===yc||n===Sc||n===Mc||n===bc||n===wc||n===Tc||n===Ac||n===Ec||n===Rc||n===Cc||n===Pc||n===Ic||
n===Lc)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(n===vc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===yc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===Sc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===Mc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:
r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===bc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===wc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===Tc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===Ac)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;
if(n===Ec)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===Rc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Cc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===Pc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===Ic)return o===
Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===Lc)return o===Tt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===Dc||n===Nc||n===Uc)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(n===Dc)return o===Tt?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Nc)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;
if(n===Uc)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===Fc||n===Oc||n===fa||n===Bc)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(n===Fc)return r.COMPRESSED_RED_RGTC1_EXT;if(n===Oc)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===fa)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Bc)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===cr?i.UNSIGNED_INT_24_8:
i[n]!==void 0?i[n]:null}return{convert:t}}var Ww=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,Xw=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,wf=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new Ko(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new $i({vertexShader:Ww,fragmentShader:Xw,uniforms:{
depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new Cn(new rr(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},Tf=class extends qi{constructor(e,t){super();let n=this,s=null,r=1,o=null,l="local-floor",a=1,c=null,u=null,f=null,h=null,d=null,p=null,S=typeof XRWebGLBinding<"u",g=new wf,_={},v=t.getContextAttributes(),
E=null,M=null,C=[],y=[],m=new tt,w=null,N=null,R=new Bn;R.viewport=new Lt;let D=new Bn;D.viewport=new Lt;let k=[R,D],U=new tc,V=null,H=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(j){let ge=C[j];return ge===void 0&&(ge=new io,C[j]=ge),ge.getTargetRaySpace()},this.getControllerGrip=function(j){let ge=C[j];return ge===void 0&&(ge=new io,C[j]=ge),ge.getGripSpace()},
this.getHand=function(j){let ge=C[j];return ge===void 0&&(ge=new io,C[j]=ge),ge.getHandSpace()};function $(j){let ge=y.indexOf(j.inputSource);if(ge===-1)return;let xe=C[ge];xe!==void 0&&(xe.update(j.inputSource,j.frame,c||o),xe.dispatchEvent({type:j.type,data:j.inputSource}))}function G(){s.removeEventListener("select",$),s.removeEventListener("selectstart",$),s.removeEventListener("selectend",$),
s.removeEventListener("squeeze",$),s.removeEventListener("squeezestart",$),s.removeEventListener("squeezeend",$),s.removeEventListener("end",G),s.removeEventListener("inputsourceschange",ie);for(let j=0;j<C.length;j++){let ge=y[j];ge!==null&&(y[j]=null,C[j].disconnect(ge))}V=null,H=null,g.reset();for(let j in _)delete _[j];if(e.setRenderTarget(E),d=null,h=null,f=null,s=null,M=null,de.stop(),n.isPresenting=
!1,e.setPixelRatio(w),e.setSize(m.width,m.height,!1),N!==null){let j=N.camera;j.fov=N.fov,j.zoom=N.zoom,j.updateProjectionMatrix(),N=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(j){r=j,n.isPresenting===!0&&et("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(j){l=j,n.isPresenting===!0&&et("WebXRManager: Cann\
ot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(j){c=j},this.getBaseLayer=function(){return h!==null?h:d},this.getBinding=function(){return f===null&&S&&(f=new XRWebGLBinding(s,t)),f},this.getFrame=function(){return p},this.getSession=function(){return s},this.setSession=async function(j){if(s=j,s!==null){if(E=e.getRenderTarget(),
s.addEventListener("select",$),s.addEventListener("selectstart",$),s.addEventListener("selectend",$),s.addEventListener("squeeze",$),s.addEventListener("squeezestart",$),s.addEventListener("squeezeend",$),s.addEventListener("end",G),s.addEventListener("inputsourceschange",ie),v.xrCompatible!==!0&&await t.makeXRCompatible(),w=e.getPixelRatio(),e.getSize(m),S&&"createProjectionLayer"in XRWebGLBinding.
prototype){let xe=null,Ae=null,Me=null;v.depth&&(Me=v.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,xe=v.stencil?Ki:Xi,Ae=v.stencil?cr:Ti);let He={colorFormat:t.RGBA8,depthFormat:Me,scaleFactor:r};f=this.getBinding(),h=f.createProjectionLayer(He),s.updateRenderState({layers:[h]}),e.setPixelRatio(1),e.setSize(h.textureWidth,h.textureHeight,!1),M=new Vn(h.textureWidth,h.textureHeight,{format:Ei,type:si,
depthTexture:new wi(h.textureWidth,h.textureHeight,Ae,void 0,void 0,void 0,void 0,void 0,void 0,xe),stencilBuffer:v.stencil,colorSpace:e.outputColorSpace,samples:v.antialias?4:0,resolveDepthBuffer:h.ignoreDepthValues===!1,resolveStencilBuffer:h.ignoreDepthValues===!1,storeMultisampledDepthBuffer:h.ignoreDepthValues===!1,storeMultisampledStencilBuffer:h.ignoreDepthValues===!1})}else{let xe={antialias:v.
antialias,alpha:!0,depth:v.depth,stencil:v.stencil,framebufferScaleFactor:r};d=new XRWebGLLayer(s,t,xe),s.updateRenderState({baseLayer:d}),e.setPixelRatio(1),e.setSize(d.framebufferWidth,d.framebufferHeight,!1),M=new Vn(d.framebufferWidth,d.framebufferHeight,{format:Ei,type:si,colorSpace:e.outputColorSpace,stencilBuffer:v.stencil,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===
!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}M.isXRRenderTarget=!0,this.setFoveation(a),c=null,o=await s.requestReferenceSpace(l),de.setContext(s),de.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(s!==null)return s.environmentBlendMode},this.getDepthTexture=function(){
return g.getDepthTexture()};function ie(j){for(let ge=0;ge<j.removed.length;ge++){let xe=j.removed[ge],Ae=y.indexOf(xe);Ae>=0&&(y[Ae]=null,C[Ae].disconnect(xe))}for(let ge=0;ge<j.added.length;ge++){let xe=j.added[ge],Ae=y.indexOf(xe);if(Ae===-1){for(let He=0;He<C.length;He++)if(He>=y.length){y.push(xe),Ae=He;break}else if(y[He]===null){y[He]=xe,Ae=He;break}if(Ae===-1)break}let Me=C[Ae];Me&&Me.connect(
xe)}}function J(j,ge){ge===null?j.matrixWorld.copy(j.matrix):j.matrixWorld.multiplyMatrices(ge.matrixWorld,j.matrix),j.matrixWorldInverse.copy(j.matrixWorld).invert()}this.updateCamera=function(j){if(s===null)return;let ge=j.near,xe=j.far;g.texture!==null&&(g.depthNear>0&&(ge=g.depthNear),g.depthFar>0&&(xe=g.depthFar)),U.near=D.near=R.near=ge,U.far=D.far=R.far=xe,(V!==U.near||H!==U.far)&&(s.updateRenderState(
{depthNear:U.near,depthFar:U.far}),V=U.near,H=U.far),U.layers.mask=j.layers.mask|6,R.layers.mask=U.layers.mask&-5,D.layers.mask=U.layers.mask&-3;let Ae=j.parent,Me=U.cameras;J(U,Ae);for(let He=0;He<Me.length;He++)J(Me[He],Ae);U.projectionMatrix.copy(R.projectionMatrix),U.projectionMatrixInverse.copy(R.projectionMatrixInverse),N===null&&j.isPerspectiveCamera&&(N={camera:j,fov:j.fov,zoom:j.zoom}),Q(
j,U,Ae)};function Q(j,ge,xe){xe===null?j.matrix.copy(ge.matrixWorld):(j.matrix.copy(xe.matrixWorld),j.matrix.invert(),j.matrix.multiply(ge.matrixWorld)),j.matrix.decompose(j.position,j.quaternion,j.scale),j.updateMatrixWorld(!0),j.projectionMatrix.copy(ge.projectionMatrix),j.projectionMatrixInverse.copy(ge.projectionMatrixInverse),j.isPerspectiveCamera&&(j.fov=to*2*Math.atan(1/j.projectionMatrix.elements[5]),
j.zoom=1)}this.getCamera=function(){return U},this.getFoveation=function(){if(!(h===null&&d===null))return a},this.setFoveation=function(j){a=j,h!==null&&(h.fixedFoveation=j),d!==null&&d.fixedFoveation!==void 0&&(d.fixedFoveation=j)},this.hasDepthSensing=function(){return g.texture!==null},this.getDepthSensingMesh=function(){return g.getMesh(U)},this.getCameraTexture=function(j){return _[j]};let ue=null;
function ce(j,ge){if(u=ge.getViewerPose(c||o),p=ge,u!==null){let xe=u.views;d!==null&&(e.setRenderTargetFramebuffer(M,d.framebuffer),e.setRenderTarget(M));let Ae=!1;xe.length!==U.cameras.length&&(U.cameras.length=0,Ae=!0);for(let ze=0;ze<xe.length;ze++){let ut=xe[ze],ft=null;if(d!==null)ft=d.getViewport(ut);else{let Wt=f.getViewSubImage(h,ut);ft=Wt.viewport,ze===0&&(e.setRenderTargetTextures(M,Wt.
colorTexture,Wt.depthStencilTexture),e.setRenderTarget(M))}let nt=k[ze];nt===void 0&&(nt=new Bn,nt.layers.enable(ze),nt.viewport=new Lt,k[ze]=nt),nt.matrix.fromArray(ut.transform.matrix),nt.matrix.decompose(nt.position,nt.quaternion,nt.scale),nt.projectionMatrix.fromArray(ut.projectionMatrix),nt.projectionMatrixInverse.copy(nt.projectionMatrix).invert(),nt.viewport.set(ft.x,ft.y,ft.width,ft.height),
ze===0&&(U.matrix.copy(nt.matrix),U.matrix.decompose(U.position,U.quaternion,U.scale)),Ae===!0&&U.cameras.push(nt)}let Me=s.enabledFeatures;if(Me&&Me.includes("depth-sensing")&&s.depthUsage=="gpu-optimized"&&S){f=n.getBinding();let ze=f.getDepthInformation(xe[0]);ze&&ze.isValid&&ze.texture&&g.init(ze,s.renderState)}if(Me&&Me.includes("camera-access")&&S){e.state.unbindTexture(),f=n.getBinding();for(let ze=0;ze<
xe.length;ze++){let ut=xe[ze].camera;if(ut){let ft=_[ut];ft||(ft=new Ko,_[ut]=ft);let nt=f.getCameraImage(ut);ft.sourceTexture=nt}}}}for(let xe=0;xe<C.length;xe++){let Ae=y[xe],Me=C[xe];Ae!==null&&Me!==void 0&&Me.update(Ae,ge,c||o)}ue&&ue(j,ge),ge.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:ge}),p=null}let de=new Og;de.setAnimationLoop(ce),this.setAnimationLoop=function(j){ue=j},this.
dispose=function(){}}},qw=new Ht,Yg=new Ke;Yg.set(-1,0,0,0,1,0,0,0,1);function Yw(i,e){function t(g,_){g.matrixAutoUpdate===!0&&g.updateMatrix(),_.value.copy(g.matrix)}function n(g,_){_.color.getRGB(g.fogColor.value,hf(i)),_.isFog?(g.fogNear.value=_.near,g.fogFar.value=_.far):_.isFogExp2&&(g.fogDensity.value=_.density)}function s(g,_,v,E,M){_.isNodeMaterial?_.uniformsNeedUpdate=!1:_.isMeshBasicMaterial?
r(g,_):_.isMeshLambertMaterial?(r(g,_),_.envMap&&(g.envMapIntensity.value=_.envMapIntensity)):_.isMeshToonMaterial?(r(g,_),f(g,_)):_.isMeshPhongMaterial?(r(g,_),u(g,_),_.envMap&&(g.envMapIntensity.value=_.envMapIntensity)):_.isMeshStandardMaterial?(r(g,_),h(g,_),_.isMeshPhysicalMaterial&&d(g,_,M)):_.isMeshMatcapMaterial?(r(g,_),p(g,_)):_.isMeshDepthMaterial?r(g,_):_.isMeshDistanceMaterial?(r(g,_),
S(g,_)):_.isMeshNormalMaterial?r(g,_):_.isLineBasicMaterial?(o(g,_),_.isLineDashedMaterial&&l(g,_)):_.isPointsMaterial?a(g,_,v,E):_.isSpriteMaterial?c(g,_):_.isShadowMaterial?(g.color.value.copy(_.color),g.opacity.value=_.opacity):_.isShaderMaterial&&(_.uniformsNeedUpdate=!1)}function r(g,_){g.opacity.value=_.opacity,_.color&&g.diffuse.value.copy(_.color),_.emissive&&g.emissive.value.copy(_.emissive).
multiplyScalar(_.emissiveIntensity),_.map&&(g.map.value=_.map,t(_.map,g.mapTransform)),_.alphaMap&&(g.alphaMap.value=_.alphaMap,t(_.alphaMap,g.alphaMapTransform)),_.bumpMap&&(g.bumpMap.value=_.bumpMap,t(_.bumpMap,g.bumpMapTransform),g.bumpScale.value=_.bumpScale,_.side===Gn&&(g.bumpScale.value*=-1)),_.normalMap&&(g.normalMap.value=_.normalMap,t(_.normalMap,g.normalMapTransform),g.normalScale.value.
copy(_.normalScale),_.side===Gn&&g.normalScale.value.negate()),_.displacementMap&&(g.displacementMap.value=_.displacementMap,t(_.displacementMap,g.displacementMapTransform),g.displacementScale.value=_.displacementScale,g.displacementBias.value=_.displacementBias),_.emissiveMap&&(g.emissiveMap.value=_.emissiveMap,t(_.emissiveMap,g.emissiveMapTransform)),_.specularMap&&(g.specularMap.value=_.specularMap,
t(_.specularMap,g.specularMapTransform)),_.alphaTest>0&&(g.alphaTest.value=_.alphaTest);let v=e.get(_),E=v.envMap,M=v.envMapRotation;E&&(g.envMap.value=E,g.envMapRotation.value.setFromMatrix4(qw.makeRotationFromEuler(M)).transpose(),E.isCubeTexture&&E.isRenderTargetTexture===!1&&g.envMapRotation.value.premultiply(Yg),g.reflectivity.value=_.reflectivity,g.ior.value=_.ior,g.refractionRatio.value=_.refractionRatio),
_.lightMap&&(g.lightMap.value=_.lightMap,g.lightMapIntensity.value=_.lightMapIntensity,t(_.lightMap,g.lightMapTransform)),_.aoMap&&(g.aoMap.value=_.aoMap,g.aoMapIntensity.value=_.aoMapIntensity,t(_.aoMap,g.aoMapTransform))}function o(g,_){g.diffuse.value.copy(_.color),g.opacity.value=_.opacity,_.map&&(g.map.value=_.map,t(_.map,g.mapTransform))}function l(g,_){g.dashSize.value=_.dashSize,g.totalSize.
value=_.dashSize+_.gapSize,g.scale.value=_.scale}function a(g,_,v,E){g.diffuse.value.copy(_.color),g.opacity.value=_.opacity,g.size.value=_.size*v,g.scale.value=E*.5,_.map&&(g.map.value=_.map,t(_.map,g.uvTransform)),_.alphaMap&&(g.alphaMap.value=_.alphaMap,t(_.alphaMap,g.alphaMapTransform)),_.alphaTest>0&&(g.alphaTest.value=_.alphaTest)}function c(g,_){g.diffuse.value.copy(_.color),g.opacity.value=
_.opacity,g.rotation.value=_.rotation,_.map&&(g.map.value=_.map,t(_.map,g.mapTransform)),_.alphaMap&&(g.alphaMap.value=_.alphaMap,t(_.alphaMap,g.alphaMapTransform)),_.alphaTest>0&&(g.alphaTest.value=_.alphaTest)}function u(g,_){g.specular.value.copy(_.specular),g.shininess.value=Math.max(_.shininess,1e-4)}function f(g,_){_.gradientMap&&(g.gradientMap.value=_.gradientMap)}function h(g,_){g.metalness.
value=_.metalness,_.metalnessMap&&(g.metalnessMap.value=_.metalnessMap,t(_.metalnessMap,g.metalnessMapTransform)),g.roughness.value=_.roughness,_.roughnessMap&&(g.roughnessMap.value=_.roughnessMap,t(_.roughnessMap,g.roughnessMapTransform)),_.envMap&&(g.envMapIntensity.value=_.envMapIntensity)}function d(g,_,v){g.ior.value=_.ior,_.diffuseRoughness>0&&(g.diffuseRoughness.value=_.diffuseRoughness,_.diffuseRoughnessMap&&
(g.diffuseRoughnessMap.value=_.diffuseRoughnessMap,t(_.diffuseRoughnessMap,g.diffuseRoughnessMapTransform))),_.sheen>0&&(g.sheenColor.value.copy(_.sheenColor).multiplyScalar(_.sheen),g.sheenRoughness.value=_.sheenRoughness,_.sheenColorMap&&(g.sheenColorMap.value=_.sheenColorMap,t(_.sheenColorMap,g.sheenColorMapTransform)),_.sheenRoughnessMap&&(g.sheenRoughnessMap.value=_.sheenRoughnessMap,t(_.sheenRoughnessMap,
g.sheenRoughnessMapTransform))),_.clearcoat>0&&(g.clearcoat.value=_.clearcoat,g.clearcoatRoughness.value=_.clearcoatRoughness,_.clearcoatMap&&(g.clearcoatMap.value=_.clearcoatMap,t(_.clearcoatMap,g.clearcoatMapTransform)),_.clearcoatRoughnessMap&&(g.clearcoatRoughnessMap.value=_.clearcoatRoughnessMap,t(_.clearcoatRoughnessMap,g.clearcoatRoughnessMapTransform)),_.clearcoatNormalMap&&(g.clearcoatNormalMap.
value=_.clearcoatNormalMap,t(_.clearcoatNormalMap,g.clearcoatNormalMapTransform),g.clearcoatNormalScale.value.copy(_.clearcoatNormalScale),_.side===Gn&&g.clearcoatNormalScale.value.negate())),_.dispersion>0&&(g.dispersion.value=_.dispersion),_.retroreflectivity>0&&(g.retroreflectivity.value=_.retroreflectivity),_.iridescence>0&&(g.iridescence.value=_.iridescence,g.iridescenceIOR.value=_.iridescenceIOR,
g.iridescenceThicknessMinimum.value=_.iridescenceThicknessMinimum,g.iridescenceThicknessMaximum.value=_.iridescenceThicknessMaximum,_.iridescenceMap&&(g.iridescenceMap.value=_.iridescenceMap,t(_.iridescenceMap,g.iridescenceMapTransform)),_.iridescenceThicknessMap&&(g.iridescenceThicknessMap.value=_.iridescenceThicknessMap,t(_.iridescenceThicknessMap,g.iridescenceThicknessMapTransform))),_.transmission>
0&&(g.transmission.value=_.transmission,g.transmissionSamplerMap.value=v.texture,g.transmissionSamplerSize.value.set(v.width,v.height),_.transmissionMap&&(g.transmissionMap.value=_.transmissionMap,t(_.transmissionMap,g.transmissionMapTransform)),g.thickness.value=_.thickness,_.thicknessMap&&(g.thicknessMap.value=_.thicknessMap,t(_.thicknessMap,g.thicknessMapTransform)),g.attenuationDistance.value=
_.attenuationDistance,g.attenuationColor.value.copy(_.attenuationColor)),_.anisotropy>0&&(g.anisotropyVector.value.set(_.anisotropy*Math.cos(_.anisotropyRotation),_.anisotropy*Math.sin(_.anisotropyRotation)),_.anisotropyMap&&(g.anisotropyMap.value=_.anisotropyMap,t(_.anisotropyMap,g.anisotropyMapTransform))),g.specularIntensity.value=_.specularIntensity,g.specularColor.value.copy(_.specularColor),
_.specularColorMap&&(g.specularColorMap.value=_.specularColorMap,t(_.specularColorMap,g.specularColorMapTransform)),_.specularIntensityMap&&(g.specularIntensityMap.value=_.specularIntensityMap,t(_.specularIntensityMap,g.specularIntensityMapTransform))}function p(g,_){_.matcap&&(g.matcap.value=_.matcap)}function S(g,_){let v=e.get(_).light;g.referencePosition.value.setFromMatrixPosition(v.matrixWorld),
g.nearDistance.value=v.shadow.camera.near,g.farDistance.value=v.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:s}}function Zw(i,e,t,n){let s={},r={};function o(v,E){let M=E.program;n.uniformBlockBinding(v,M,s[v.id])}function l(v,E){let M=s[v.id];M===void 0&&(p(v),M=a(v),s[v.id]=M,v.addEventListener("dispose",g));let C=E.program;n.updateUBOMapping(v,C);let y=e.render.frame;r[v.
id]!==y&&(c(v),r[v.id]=y)}function a(v){let E=i.createBuffer(),M=v.__size,C=v.usage;return i.bindBuffer(i.UNIFORM_BUFFER,E),i.bufferData(i.UNIFORM_BUFFER,M,C),i.bindBuffer(i.UNIFORM_BUFFER,null),E}function c(v){let E=s[v.id],M=v.uniforms,C=v.__cache;i.bindBuffer(i.UNIFORM_BUFFER,E);for(let y=0,m=M.length;y<m;y++){let w=M[y];if(Array.isArray(w))for(let N=0,R=w.length;N<R;N++)u(w[N],y,N,C);else u(w,
y,0,C)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function u(v,E,M,C){if(h(v,E,M,C)===!0){let y=v.__offset,m=v.value;if(Array.isArray(m)){let w=0;for(let N=0;N<m.length;N++){let R=m[N],D=S(R,!0);f(R,v.__data,w),w+=D.storage/Float32Array.BYTES_PER_ELEMENT}}else f(m,v.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,y,v.__data)}}function f(v,E,M){typeof v=="number"||typeof v=="boolean"?E[M]=v:v.isMatrix3?(E[M]=v.
elements[0],E[M+1]=v.elements[1],E[M+2]=v.elements[2],E[M+3]=0,E[M+4]=v.elements[3],E[M+5]=v.elements[4],E[M+6]=v.elements[5],E[M+7]=0,E[M+8]=v.elements[6],E[M+9]=v.elements[7],E[M+10]=v.elements[8],E[M+11]=0):ArrayBuffer.isView(v)?E.set(v.subarray(0,E.length-M),M):v.toArray(E,M)}function h(v,E,M,C){let y=v.value,m=E+"_"+M;if(Array.isArray(y)){C[m]===void 0&&(C[m]=[]);let w=C[m],N=!1;for(let R=0;R<
y.length;R++)d(y[R],w,R)===!0&&(N=!0);return N}return d(y,C,m)}function d(v,E,M){if(E[M]===void 0)return typeof v=="number"||typeof v=="boolean"?E[M]=v:ArrayBuffer.isView(v)?E[M]=v.slice():E[M]=v.clone(),!0;{let C=E[M];if(typeof v=="number"||typeof v=="boolean"){if(C!==v)return E[M]=v,!0}else{if(ArrayBuffer.isView(v))return!0;if(C.equals(v)===!1)return C.copy(v),!0}}return!1}function p(v){let E=v.
uniforms,M=0,C=16;for(let m=0,w=E.length;m<w;m++){let N=Array.isArray(E[m])?E[m]:[E[m]];for(let R=0,D=N.length;R<D;R++){let k=N[R],U=Array.isArray(k.value)?k.value:[k.value],V=Array.isArray(E[m])||Array.isArray(k.value),H=M;for(let G=0,ie=U.length;G<ie;G++){let J=U[G],Q=S(J,V),ue=M%C,ce=ue%Q.boundary,de=ue+ce;M+=ce,de!==0&&C-de<Q.storage&&(M+=C-de),G===0&&(H=M),M+=Q.storage}let $=k.type==="int"?Int32Array:
k.type==="uint"?Uint32Array:Float32Array;k.__data=new $((M-H)/Float32Array.BYTES_PER_ELEMENT),k.__offset=H}}let y=M%C;return y>0&&(M+=C-y),v.__size=M,v.__cache={},this}function S(v,E){let M={boundary:0,storage:0};return typeof v=="number"||typeof v=="boolean"?(M.boundary=4,M.storage=4):v.isVector2?(M.boundary=8,M.storage=8):v.isVector3||v.isColor?(M.boundary=16,M.storage=12):v.isVector4?(M.boundary=
16,M.storage=16):v.isMatrix3?(M.boundary=16,M.storage=48):v.isMatrix4?(M.boundary=16,M.storage=64):v.isTexture?et("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(v)?(M.boundary=16,M.storage=v.byteLength):et("WebGLRenderer: Unsupported uniform value type.",v),E===!0&&(M.boundary=16,M.storage=Math.ceil(M.storage/16)*16),M}function g(v){let E=v.target;E.removeEventListener(
"dispose",g),i.deleteBuffer(s[E.id]),delete s[E.id],delete r[E.id]}function _(){for(let v in s)i.deleteBuffer(s[v]);s={},r={}}return{bind:o,update:l,dispose:_}}var $w=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,
13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,
14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,
14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,
9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,
14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,
4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,
2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),ji=null;function Jw(){return ji===null&&(ji=new zl($w,16,16,Bs,Ai),ji.name="DFG_LUT",ji.minFilter=Tn,ji.magFilter=Tn,ji.wrapS=Hi,ji.
wrapT=Hi,ji.generateMipmaps=!1,ji.needsUpdate=!0),ji}var Wc=class{constructor(e={}){let{canvas:t=og(),context:n=null,depth:s=!0,stencil:r=!1,alpha:o=!1,antialias:l=!1,premultipliedAlpha:a=!0,preserveDrawingBuffer:c=!1,powerPreference:u="default",failIfMajorPerformanceCaveat:f=!1,reversedDepthBuffer:h=!1,outputBufferType:d=si}=e;this.isWebGLRenderer=!0;let p;if(n!==null){if(typeof WebGLRenderingContext<
"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");p=n.getContextAttributes().alpha}else p=o;let S=d,g=new Set([lc,ac,oc]),_=new Set([si,Ti,ho,cr,sc,rc]),v=new Uint32Array(4),E=new Int32Array(4),M={textures:[],min:[],max:[],resolution:[],intensity:[]},C=null,y=null,m=[],w=[],N=null;this.domElement=t,this.debug={checkShaderErrors:!0,
diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Ji,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let R=this,D=!1,k=null,U=null,V=null,H=null;this._outputColorSpace=ti;let $=0,G=0,ie=null,J=-1,Q=null,ue=new Lt,
ce=new Lt,de=null,j=new xt(0),ge=0,xe=t.width,Ae=t.height,Me=1,He=null,st=null,ze=new Lt(0,0,xe,Ae),ut=new Lt(0,0,xe,Ae),ft=!1,nt=new sr,Wt=new Vl,At=!1,vn=!1,Et=new Ht,hn=new B,_t=new Lt,sn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},Zt=!1;function rn(){return ie===null?Me:1}let O=n;function Ee(A,z){return t.getContext(A,z)}let $e,rt,ve,Dt,Ve,qe,P,b,X,ae,se,_e,ye,
ee,ne,fe,Ue,F,te,le,me,Re,Ce;try{let A={alpha:!0,depth:s,stencil:r,antialias:l,premultipliedAlpha:a,preserveDrawingBuffer:c,powerPreference:u,failIfMajorPerformanceCaveat:f};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Ze,!1),t.addEventListener("webglcontextrestored",Oe,!1),t.addEventListener("webglcontextcreationerror",Te,!1),O===
null){let z="webgl2";if(O=Ee(z,A),O===null)throw Ee(z)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}We()}catch(A){throw t.removeEventListener("webglcontextlost",Ze,!1),t.removeEventListener("webglcontextrestored",Oe,!1),t.removeEventListener("webglcontextcreationerror",Te,!1),Qe("WebGLR\
enderer: "+A.message),A}function We(){$e=new ab(O),$e.init(),me=new Hw(O,$e),rt=new JM(O,$e,e,me),ve=new Vw(O,$e),rt.reversedDepthBuffer&&h&&ve.buffers.depth.setReversed(!0),U=O.createFramebuffer(),V=O.createFramebuffer(),H=O.createFramebuffer(),Dt=new ub(O),Ve=new Ew,qe=new Gw(O,$e,ve,Ve,rt,me,Dt),P=new ob(R),b=new cy(O),Re=new ZM(O,b),X=new lb(O,b,Dt,Re),ae=new fb(O,X,b,Re,Dt),F=new hb(O,rt,qe),
ne=new KM(Ve),se=new Aw(R,P,$e,rt,Re,ne),_e=new Yw(R,Ve),ye=new Cw,ee=new Uw($e),Ue=new YM(R,P,ve,ae,p,a),fe=new zw(R,ae,rt),Ce=new Zw(O,Dt,rt,ve),te=new $M(O,$e,Dt),le=new cb(O,$e,Dt),Dt.programs=se.programs,R.capabilities=rt,R.extensions=$e,R.properties=Ve,R.renderLists=ye,R.shadowMap=fe,R.state=ve,R.info=Dt}S!==si&&(N=new pb(S,t.width,t.height,l,s,r));let re=new Tf(R,O);this.xr=re,this.getContext=
function(){return O},this.getContextAttributes=function(){return O.getContextAttributes()},this.forceContextLoss=function(){let A=$e.get("WEBGL_lose_context");A&&A.loseContext()},this.forceContextRestore=function(){let A=$e.get("WEBGL_lose_context");A&&A.restoreContext()},this.getPixelRatio=function(){return Me},this.setPixelRatio=function(A){A===void 0||A===Me||(Me=A,this.setSize(xe,Ae,!1))},this.
getSize=function(A){return A.set(xe,Ae)},this.setSize=function(A,z,K=!0){if(re.isPresenting){et("WebGLRenderer: Can't change size while VR device is presenting.");return}xe=A,Ae=z,t.width=Math.floor(A*Me),t.height=Math.floor(z*Me),K===!0&&(t.style.width=A+"px",t.style.height=z+"px"),N!==null&&N.setSize(t.width,t.height),this.setViewport(0,0,A,z)},this.getDrawingBufferSize=function(A){return A.set(
xe*Me,Ae*Me).floor()},this.setDrawingBufferSize=function(A,z,K){xe=A,Ae=z,Me=K,t.width=Math.floor(A*K),t.height=Math.floor(z*K),N!==null&&N.setSize(t.width,t.height),this.setViewport(0,0,A,z)},this.setEffects=function(A){if(S===si){Qe("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(A){for(let z=0;z<A.length;z++)if(A[z].isOutputPass===!0){et("We\
bGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}N.setEffects(A||[])},this.getCurrentViewport=function(A){return A.copy(ue)},this.getViewport=function(A){return A.copy(ze)},this.setViewport=function(A,z,K,q){A.isVector4?ze.set(A.x,A.y,A.z,A.w):ze.set(A,z,K,q),ve.viewport(ue.copy(ze).multiplyScalar(rn()).round())},this.
getScissor=function(A){return A.copy(ut)},this.setScissor=function(A,z,K,q){A.isVector4?ut.set(A.x,A.y,A.z,A.w):ut.set(A,z,K,q),ve.scissor(ce.copy(ut).multiplyScalar(rn()).round())},this.getScissorTest=function(){return ft},this.setScissorTest=function(A){ve.setScissorTest(ft=A)},this.setOpaqueSort=function(A){He=A},this.setTransparentSort=function(A){st=A},this.getClearColor=function(A){return A.
copy(Ue.getClearColor())},this.setClearColor=function(){Ue.setClearColor(...arguments)},this.getClearAlpha=function(){return Ue.getClearAlpha()},this.setClearAlpha=function(){Ue.setClearAlpha(...arguments)},this.clear=function(A=!0,z=!0,K=!0){let q=0;if(A){let Y=!1;if(ie!==null){let be=ie.texture.format;Y=g.has(be)}if(Y){let be=ie.texture.type,Pe=_.has(be),we=Ue.getClearColor(),Ie=Ue.getClearAlpha(),
Ge=we.r,Je=we.g,ht=we.b;Pe?(v[0]=Ge,v[1]=Je,v[2]=ht,v[3]=Ie,O.clearBufferuiv(O.COLOR,0,v)):(E[0]=Ge,E[1]=Je,E[2]=ht,E[3]=Ie,O.clearBufferiv(O.COLOR,0,E))}else q|=O.COLOR_BUFFER_BIT}z&&(q|=O.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),K&&(q|=O.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),q!==0&&O.clear(q)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=
function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(A){A.setRenderer(this),k=A},this.dispose=function(){t.removeEventListener("webglcontextlost",Ze,!1),t.removeEventListener("webglcontextrestored",Oe,!1),t.removeEventListener("webglcontextcreationerror",Te,!1),N!==null&&N.dispose(),Ue.dispose(),ye.dispose(),ee.dispose(),qe.dispose(),Ve.
dispose(),P.dispose(),ae.dispose(),X.dispose(),Re.dispose(),Ce.dispose(),se.dispose(),re.dispose(),re.removeEventListener("sessionstart",Aa),re.removeEventListener("sessionend",Pi),es.stop()};function Ze(A){A.preventDefault(),lf("WebGLRenderer: Context Lost."),D=!0}function Oe(){lf("WebGLRenderer: Context Restored."),D=!1;let A=Dt.autoReset,z=fe.enabled,K=fe.autoUpdate,q=fe.needsUpdate,Y=fe.type;We(),
Dt.autoReset=A,fe.enabled=z,fe.autoUpdate=K,fe.needsUpdate=q,fe.type=Y}function Te(A){Qe("WebGLRenderer: A WebGL context could not be created. Reason: ",A.statusMessage)}function Ye(A){let z=A.target;z.removeEventListener("dispose",Ye),Nt(z)}function Nt(A){yn(A),Ve.remove(A)}function yn(A){let z=Ve.get(A).programs;z!==void 0&&(z.forEach(function(K){se.releaseProgram(K)}),(A.isShaderMaterial||A.isNodeMaterial)&&
se.releaseShaderCache(A))}this.renderBufferDirect=function(A,z,K,q,Y,be){z===null&&(z=sn);let Pe=Y.isMesh&&Y.matrixWorld.determinantAffine()<0,we=So(A,z,K,q,Y);ve.setMaterial(q,Pe);let Ie=K.index,Ge=1;if(q.wireframe===!0){if(Ie=X.getWireframeAttribute(K),Ie===void 0)return;Ge=2}let Je=K.drawRange,ht=K.attributes.position,ke=Je.start*Ge,at=(Je.start+Je.count)*Ge;be!==null&&(ke=Math.max(ke,be.start*
Ge),at=Math.min(at,(be.start+be.count)*Ge)),Ie!==null?(ke=Math.max(ke,0),at=Math.min(at,Ie.count)):ht!=null&&(ke=Math.max(ke,0),at=Math.min(at,ht.count));let Ot=at-ke;if(Ot<0||Ot===1/0)return;Re.setup(Y,q,we,K,Ie);let Rt,Ct=te;if(Ie!==null&&(Rt=b.get(Ie),Ct=le,Ct.setIndex(Rt)),Y.isMesh)q.wireframe===!0?(ve.setLineWidth(q.wireframeLinewidth*rn()),Ct.setMode(O.LINES)):Ct.setMode(O.TRIANGLES);else if(Y.
isLine){let fn=q.linewidth;fn===void 0&&(fn=1),ve.setLineWidth(fn*rn()),Y.isLineSegments?Ct.setMode(O.LINES):Y.isLineLoop?Ct.setMode(O.LINE_LOOP):Ct.setMode(O.LINE_STRIP)}else Y.isPoints?Ct.setMode(O.POINTS):Y.isSprite&&Ct.setMode(O.TRIANGLES);if(Y.isBatchedMesh)if($e.get("WEBGL_multi_draw"))Ct.renderMultiDraw(Y._multiDrawStarts,Y._multiDrawCounts,Y._multiDrawCount);else{let fn=Y._multiDrawStarts,
Fe=Y._multiDrawCounts,on=Y._multiDrawCount,pt=Ie?b.get(Ie).bytesPerElement:1,ns=Ve.get(q).currentProgram.getUniforms();for(let an=0;an<on;an++)ns.setValue(O,"_gl_DrawID",an),Ct.render(fn[an]/pt,Fe[an])}else if(Y.isInstancedMesh)Ct.renderInstances(ke,Ot,Y.count);else if(K.isInstancedBufferGeometry){let fn=K._maxInstanceCount!==void 0?K._maxInstanceCount:1/0,Fe=Math.min(K.instanceCount,fn);Ct.renderInstances(
ke,Ot,Fe)}else Ct.render(ke,Ot)};function xo(A,z,K,q){k!==null&&A.isNodeMaterial&&k.setObject(q,A),At===!0&&ne.setState(A,K,!1),A.transparent===!0&&A.side===fi&&A.forceSinglePass===!1?(A.side=Gn,A.needsUpdate=!0,Ii(A,z,q),A.side=Fs,A.needsUpdate=!0,Ii(A,z,q),A.side=fi):Ii(A,z,q)}this.compile=function(A,z,K=null){K===null&&(K=A),k!==null&&k.renderStart(A,z,K),y=ee.get(K),y.init(z),w.push(y),K.traverseVisible(
function(Y){Y.isLight&&Y.layers.test(z.layers)&&(y.pushLight(Y),Y.castShadow&&y.pushShadow(Y))}),A!==K&&A.traverseVisible(function(Y){Y.isLight&&Y.layers.test(z.layers)&&(y.pushLight(Y),Y.castShadow&&y.pushShadow(Y))}),y.setupLights(),k!==null&&k.updateLights(y.state.lightsArray),vn=this.localClippingEnabled,At=ne.init(this.clippingPlanes,vn),At===!0&&ne.setGlobalState(this.clippingPlanes,z),k!==null&&
fe.render(y.state.shadowsArray,K,z);let q=new Set;return A.traverse(function(Y){if(!(Y.isMesh||Y.isPoints||Y.isLine||Y.isSprite))return;let be=Y.material;if(be)if(Array.isArray(be))for(let Pe=0;Pe<be.length;Pe++){let we=be[Pe];xo(we,K,z,Y),q.add(we)}else xo(be,K,z,Y),q.add(be)}),y=w.pop(),k!==null&&k.renderEnd(),q},this.compileAsync=function(A,z,K=null){let q=this.compile(A,z,K);return new Promise(
Y=>{function be(){if(q.forEach(function(Pe){let Ie=Ve.get(Pe).currentProgram;(Ie===void 0||Ie.isReady())&&q.delete(Pe)}),q.size===0){Y(A);return}setTimeout(be,10)}$e.get("KHR_parallel_shader_compile")!==null?be():setTimeout(be,10)})};let mr=null;function mu(A){mr&&mr(A)}function Aa(){es.stop()}function Pi(){es.start()}let es=new Og;es.setAnimationLoop(mu),typeof self<"u"&&es.setContext(self),this.
setAnimationLoop=function(A){mr=A,re.setAnimationLoop(A),A===null?es.stop():es.start()},re.addEventListener("sessionstart",Aa),re.addEventListener("sessionend",Pi),this.render=function(A,z){if(z!==void 0&&z.isCamera!==!0){Qe("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(D===!0)return;k!==null&&k.renderStart(A,z);let K=re.enabled===!0&&re.isPresenting===!0,q=N!==null&&
(ie===null||K)&&N.begin(R,ie);if(A.matrixWorldAutoUpdate===!0&&A.updateMatrixWorld(),z.parent===null&&z.matrixWorldAutoUpdate===!0&&z.updateMatrixWorld(),re.enabled===!0&&re.isPresenting===!0&&(N===null||N.isCompositing()===!1)&&(re.cameraAutoUpdate===!0&&re.updateCamera(z),z=re.getCamera()),A.isScene===!0&&A.onBeforeRender(R,A,z,ie),y=ee.get(A,w.length),y.init(z),y.state.textureUnits=qe.getTextureUnits(),
w.push(y),Et.multiplyMatrices(z.projectionMatrix,z.matrixWorldInverse),z.isArrayCamera?Wt.setFromArrayCamera(z):nt.setFromProjectionMatrix(Et,hi,z.reversedDepth),vn=this.localClippingEnabled,At=ne.init(this.clippingPlanes,vn),C=ye.get(A,m.length),C.init(),m.push(C),this.info.render.frame++,re.enabled===!0&&re.isPresenting===!0){let Pe=R.xr.getDepthSensingMesh();Pe!==null&&ts(Pe,z,-1/0,R.sortObjects)}
ts(A,z,0,R.sortObjects),C.finish(),k!==null&&k.updateLights(y.state.lightsArray),R.sortObjects===!0&&C.sort(He,st),Zt=re.enabled===!1||re.isPresenting===!1||re.hasDepthSensing()===!1,Zt&&Ue.addToRenderList(C,A),this.info.autoReset===!0&&this.info.reset(),At===!0&&ne.beginShadows();let Y=y.state.shadowsArray;if(fe.render(Y,A,z),At===!0&&ne.endShadows(),(q&&N.hasRenderPass())===!1){let Pe=C.opaque,we=C.
transmissive;if(y.setupLights(),z.isArrayCamera){let Ie=z.cameras;if(we.length>0)for(let Ge=0,Je=Ie.length;Ge<Je;Ge++){let ht=Ie[Ge];di(Pe,we,A,ht)}Zt&&Ue.render(A);for(let Ge=0,Je=Ie.length;Ge<Je;Ge++){let ht=Ie[Ge];vo(C,A,ht,ht.viewport)}}else we.length>0&&di(Pe,we,A,z),Zt&&Ue.render(A),vo(C,A,z)}ie!==null&&G===0&&(qe.updateMultisampleRenderTarget(ie),qe.updateRenderTargetMipmap(ie)),q&&N.end(R),
A.isScene===!0&&A.onAfterRender(R,A,z),Re.resetDefaultState(),J=-1,Q=null,w.pop(),w.length>0?(y=w[w.length-1],qe.setTextureUnits(y.state.textureUnits),At===!0&&ne.setGlobalState(R.clippingPlanes,y.state.camera)):y=null,m.pop(),m.length>0?C=m[m.length-1]:C=null,k!==null&&k.renderEnd()};function ts(A,z,K,q){if(A.visible===!1)return;if(A.layers.test(z.layers)){if(A.isGroup)K=A.renderOrder;else if(A.isLOD)
A.autoUpdate===!0&&A.update(z);else if(A.isLight)y.pushLight(A),A.castShadow&&y.pushShadow(A);else if(A.isSprite){let Pe=z.isArrayCamera?Wt:nt;if(!A.frustumCulled||A.intersectsFrustum(Pe)){q&&_t.setFromMatrixPosition(A.matrixWorld).applyMatrix4(Et);let we=ae.update(A),Ie=A.material;Ie.visible&&C.push(A,we,Ie,K,_t.z,null,z)}}else if(A.isMesh||A.isLine||A.isPoints){let Pe=z.isArrayCamera?Wt:nt;if(!A.
frustumCulled||A.intersectsFrustum(Pe)){let we=ae.update(A),Ie=A.material;if(q&&(A.boundingSphere!==void 0?(A.boundingSphere===null&&A.computeBoundingSphere(),_t.copy(A.boundingSphere.center)):(we.boundingSphere===null&&we.computeBoundingSphere(),_t.copy(we.boundingSphere.center)),_t.applyMatrix4(A.matrixWorld).applyMatrix4(Et)),Array.isArray(Ie)){let Ge=we.groups;for(let Je=0,ht=Ge.length;Je<ht;Je++){
let ke=Ge[Je],at=Ie[ke.materialIndex];at&&at.visible&&C.push(A,we,at,K,_t.z,ke,z)}}else Ie.visible&&C.push(A,we,Ie,K,_t.z,null,z)}}}let be=A.children;for(let Pe=0,we=be.length;Pe<we;Pe++)ts(be[Pe],z,K,q)}function vo(A,z,K,q){let{opaque:Y,transmissive:be,transparent:Pe}=A;y.setupLightsView(K),At===!0&&ne.setGlobalState(R.clippingPlanes,K),q&&ve.viewport(ue.copy(q)),Y.length>0&&$t(Y,z,K),be.length>0&&
$t(be,z,K),Pe.length>0&&$t(Pe,z,K),ve.buffers.depth.setTest(!0),ve.buffers.depth.setMask(!0),ve.buffers.color.setMask(!0),ve.setPolygonOffset(!1)}function di(A,z,K,q){if((K.isScene===!0?K.overrideMaterial:null)!==null)return;if(y.state.transmissionRenderTarget[q.id]===void 0){let ke=$e.has("EXT_color_buffer_half_float")||$e.has("EXT_color_buffer_float");y.state.transmissionRenderTarget[q.id]=new Vn(
1,1,{generateMipmaps:!0,type:ke?Ai:si,minFilter:lr,samples:Math.max(4,rt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:gt.workingColorSpace})}let be=y.state.transmissionRenderTarget[q.id],Pe=q.viewport||ue;be.setSize(Pe.z*R.transmissionResolutionScale,Pe.w*R.transmissionResolutionScale);let we=R.getRenderTarget(),
Ie=R.getActiveCubeFace(),Ge=R.getActiveMipmapLevel();R.setRenderTarget(be),R.getClearColor(j),ge=R.getClearAlpha(),ge<1&&R.setClearColor(16777215,.5),R.clear(),Zt&&Ue.render(K);let Je=R.toneMapping;R.toneMapping=Ji;let ht=q.viewport;if(q.viewport!==void 0&&(q.viewport=void 0),y.setupLightsView(q),At===!0&&ne.setGlobalState(R.clippingPlanes,q),$t(A,K,q),qe.updateMultisampleRenderTarget(be),qe.updateRenderTargetMipmap(
be),$e.has("WEBGL_multisampled_render_to_texture")===!1){let ke=!1;for(let at=0,Ot=z.length;at<Ot;at++){let Rt=z[at],{object:Ct,geometry:fn,material:Fe,group:on}=Rt;if(Fe.side===fi&&Ct.layers.test(q.layers)){let pt=Fe.side;Fe.side=Gn,Fe.needsUpdate=!0,Qt(Ct,K,q,fn,Fe,on),Fe.side=pt,Fe.needsUpdate=!0,ke=!0}}ke===!0&&(qe.updateMultisampleRenderTarget(be),qe.updateRenderTargetMipmap(be))}R.setRenderTarget(
we,Ie,Ge),R.setClearColor(j,ge),ht!==void 0&&(q.viewport=ht),R.toneMapping=Je}function $t(A,z,K){let q=z.isScene===!0?z.overrideMaterial:null;for(let Y=0,be=A.length;Y<be;Y++){let Pe=A[Y],{object:we,geometry:Ie,group:Ge}=Pe,Je=Pe.material;Je.allowOverride===!0&&q!==null&&(Je=q),we.layers.test(K.layers)&&Qt(we,z,K,Ie,Je,Ge)}}function Qt(A,z,K,q,Y,be){k!==null&&Y.isNodeMaterial&&k.setObject(A,Y),A.onBeforeRender(
R,z,K,q,Y,be),A.modelViewMatrix.multiplyMatrices(K.matrixWorldInverse,A.matrixWorld),A.normalMatrix.getNormalMatrix(A.modelViewMatrix),Y.onBeforeRender(R,z,K,q,A,be),Y.transparent===!0&&Y.side===fi&&Y.forceSinglePass===!1?(Y.side=Gn,Y.needsUpdate=!0,R.renderBufferDirect(K,z,q,Y,A,be),Y.side=Fs,Y.needsUpdate=!0,R.renderBufferDirect(K,z,q,Y,A,be),Y.side=fi):R.renderBufferDirect(K,z,q,Y,A,be),A.onAfterRender(
R,z,K,q,Y,be)}function en(A){let z=0;for(let K of A)K.texture!==null&&z++;return z}function Ii(A,z,K){z.isScene!==!0&&(z=sn);let q=Ve.get(A),Y=y.state.lights,be=y.state.shadowsArray,Pe=Y.state.version,we=se.getParameters(A,Y.state,be,z,K,y.state.lightProbeGridArray),Ie=se.getProgramCacheKey(we),Ge=q.programs;q.environment=A.isMeshStandardMaterial||A.isMeshLambertMaterial||A.isMeshPhongMaterial?z.environment:
null,q.fog=z.fog;let Je=A.isMeshStandardMaterial||A.isMeshLambertMaterial&&!A.envMap||A.isMeshPhongMaterial&&!A.envMap;q.envMap=P.get(A.envMap||q.environment,Je),q.envMapRotation=q.environment!==null&&A.envMap===null?z.environmentRotation:A.envMapRotation,Ge===void 0&&(A.addEventListener("dispose",Ye),Ge=new Map,q.programs=Ge,q.programVariants=new Map);let ht=Ge.get(Ie);if(ht!==void 0){if(q.currentProgram===
ht&&q.lightsStateVersion===Pe)return yo(A,we),ht}else we.uniforms=se.getUniforms(A),k!==null&&A.isNodeMaterial&&k.build(A,K,we),A.onBeforeCompile(we,R),ht=se.acquireProgram(we,Ie),Ge.set(Ie,ht),q.uniforms=we.uniforms;let ke=q.uniforms;return(!A.isShaderMaterial&&!A.isRawShaderMaterial||A.clipping===!0)&&(ke.clippingPlanes=ne.uniform),yo(A,we),q.needsLights=_s(A),q.lightsStateVersion=Pe,q.needsLights&&
(ke.ambientLightColor.value=Y.state.ambient,ke.sunLights.value=Y.state.sun,ke.sunLightShadows.value=Y.state.sunShadow,ke.directionalLights.value=Y.state.directional,ke.directionalLightShadows.value=Y.state.directionalShadow,ke.spotLights.value=Y.state.spot,ke.spotLightShadows.value=Y.state.spotShadow,ke.rectAreaLights.value=Y.state.rectArea,ke.ltc_1.value=Y.state.rectAreaLTC1,ke.ltc_2.value=Y.state.
rectAreaLTC2,ke.pointLights.value=Y.state.point,ke.pointLightShadows.value=Y.state.pointShadow,ke.hemisphereLights.value=Y.state.hemi,ke.sunShadowMatrix.value=Y.state.sunShadowMatrix,ke.sunShadowCascade.value=Y.state.sunShadowCascade,ke.directionalShadowMatrix.value=Y.state.directionalShadowMatrix,ke.spotLightMatrix.value=Y.state.spotLightMatrix,ke.spotLightMap.value=Y.state.spotLightMap,ke.pointShadowMatrix.
value=Y.state.pointShadowMatrix),q.numLightProbeGrids=en(y.state.lightProbeGridArray),q.currentProgram=ht,q.uniformsList=null,ht}function Xn(A,z,K,q,Y){let be=Ve.get(A),Pe=be.currentProgram.id+","+q+","+Y,we=be.programVariants.get(Pe);return we===void 0?(we=Ii(A,z,K),be.programVariants.set(Pe,we)):(be.currentProgram=we,be.uniformsList=null,be.outputColorSpace=q,be.toneMapping=Y),we}function gs(A){
if(A.uniformsList===null){let z=A.currentProgram.getUniforms();A.uniformsList=po.seqWithValue(z.seq,A.uniforms)}return A.uniformsList}function yo(A,z){let K=Ve.get(A);K.outputColorSpace=z.outputColorSpace,K.batching=z.batching,K.batchingColor=z.batchingColor,K.instancing=z.instancing,K.instancingColor=z.instancingColor,K.instancingMorph=z.instancingMorph,K.skinning=z.skinning,K.morphTargets=z.morphTargets,
K.morphNormals=z.morphNormals,K.morphColors=z.morphColors,K.morphTargetsCount=z.morphTargetsCount,K.numClippingPlanes=z.numClippingPlanes,K.numIntersection=z.numClipIntersection,K.vertexAlphas=z.vertexAlphas,K.vertexTangents=z.vertexTangents,K.toneMapping=z.toneMapping}function So(A,z,K,q,Y){z.isScene!==!0&&(z=sn),qe.resetTextureUnits();let be=z.fog,Pe=q.isMeshStandardMaterial||q.isMeshLambertMaterial||
q.isMeshPhongMaterial?z.environment:null,we=ie===null?R.outputColorSpace:ie.isXRRenderTarget===!0?ie.texture.colorSpace:gt.workingColorSpace,Ie=q.isMeshStandardMaterial||q.isMeshLambertMaterial&&!q.envMap||q.isMeshPhongMaterial&&!q.envMap,Ge=P.get(q.envMap||Pe,Ie),Je=q.vertexColors===!0&&!!K.attributes.color&&K.attributes.color.itemSize===4,ht=!!K.attributes.tangent&&(!!q.normalMap||q.anisotropy>0),
ke=!!K.morphAttributes.position,at=!!K.morphAttributes.normal,Ot=!!K.morphAttributes.color,Rt=Ji;q.toneMapped&&(ie===null||ie.isXRRenderTarget===!0)&&(Rt=R.toneMapping);let Ct=K.morphAttributes.position||K.morphAttributes.normal||K.morphAttributes.color,fn=Ct!==void 0?Ct.length:0,Fe=Ve.get(q),on=y.state.lights;if(At===!0&&(vn===!0||A!==Q)){let St=A===Q&&q.id===J;ne.setState(q,A,St)}let pt=!1,ns=!1;
q.version===Fe.__version?Fe.needsLights&&Fe.lightsStateVersion!==on.state.version||Y.isBatchedMesh&&Fe.batching===!1||!Y.isBatchedMesh&&Fe.batching===!0||Y.isBatchedMesh&&Fe.batchingColor===!0&&Y._colorsTexture===null||Y.isBatchedMesh&&Fe.batchingColor===!1&&Y._colorsTexture!==null||Y.isInstancedMesh&&Fe.instancing===!1||!Y.isInstancedMesh&&Fe.instancing===!0||Y.isSkinnedMesh&&Fe.skinning===!1||!Y.
isSkinnedMesh&&Fe.skinning===!0||Y.isInstancedMesh&&Fe.instancingColor===!0&&Y.instanceColor===null||Y.isInstancedMesh&&Fe.instancingColor===!1&&Y.instanceColor!==null||Y.isInstancedMesh&&Fe.instancingMorph===!0&&Y.morphTexture===null||Y.isInstancedMesh&&Fe.instancingMorph===!1&&Y.morphTexture!==null||Fe.envMap!==Ge||q.fog===!0&&Fe.fog!==be||Fe.numClippingPlanes!==void 0&&(Fe.numClippingPlanes!==ne.
numPlanes||Fe.numIntersection!==ne.numIntersection)||Fe.vertexAlphas!==Je||Fe.vertexTangents!==ht||Fe.morphTargets!==ke||Fe.morphNormals!==at||Fe.morphColors!==Ot||Fe.morphTargetsCount!==fn||Fe.numLightProbeGrids!==en(y.state.lightProbeGridArray)?pt=!0:(Fe.outputColorSpace!==we||Fe.toneMapping!==Rt)&&(ns=!0):(pt=!0,Fe.__version=q.version);let an=Fe.currentProgram;(pt===!0||ns===!0)&&(an=ns===!0?Xn(
q,z,Y,we,Rt):Ii(q,z,Y),k&&q.isNodeMaterial&&k.onUpdateProgram(q,an,Fe));let xr=!1,Li=!1,is=!1,lt=an.getUniforms(),qt=Fe.uniforms;if(ve.useProgram(an.program)&&(xr=!0,Li=!0,is=!0),q.id!==J&&(J=q.id,Li=!0),xr||Q!==A){ve.buffers.depth.getReversed()&&A.reversedDepth!==!0&&(A._reversedDepth=!0,A.updateProjectionMatrix()),lt.setValue(O,"projectionMatrix",A.projectionMatrix),lt.setValue(O,"viewMatrix",A.
matrixWorldInverse);let tn=lt.map.cameraPosition;tn!==void 0&&tn.setValue(O,hn.setFromMatrixPosition(A.matrixWorld)),rt.logarithmicDepthBuffer&&lt.setValue(O,"logDepthBufFC",2/(Math.log(A.far+1)/Math.LN2)),(q.isMeshPhongMaterial||q.isMeshToonMaterial||q.isMeshLambertMaterial||q.isMeshBasicMaterial||q.isMeshStandardMaterial||q.isShaderMaterial)&&lt.setValue(O,"isOrthographic",A.isOrthographicCamera===
!0),Q!==A&&(Q=A,Li=!0,is=!0)}if(Fe.needsLights&&(on.state.sunShadowMap.length>0&&lt.setValue(O,"sunShadowMap",on.state.sunShadowMap,qe),on.state.directionalShadowMap.length>0&&lt.setValue(O,"directionalShadowMap",on.state.directionalShadowMap,qe),on.state.spotShadowMap.length>0&&lt.setValue(O,"spotShadowMap",on.state.spotShadowMap,qe),on.state.pointShadowMap.length>0&&lt.setValue(O,"pointShadowMap",
on.state.pointShadowMap,qe)),Y.isSkinnedMesh){lt.setOptional(O,Y,"bindMatrix"),lt.setOptional(O,Y,"bindMatrixInverse");let St=Y.skeleton;St&&(St.boneTexture===null&&St.computeBoneTexture(),lt.setValue(O,"boneTexture",St.boneTexture,qe))}Y.isBatchedMesh&&(lt.setOptional(O,Y,"batchingTexture"),lt.setValue(O,"batchingTexture",Y._matricesTexture,qe),lt.setOptional(O,Y,"batchingIdTexture"),lt.setValue(
O,"batchingIdTexture",Y._indirectTexture,qe),lt.setOptional(O,Y,"batchingColorTexture"),Y._colorsTexture!==null&&lt.setValue(O,"batchingColorTexture",Y._colorsTexture,qe));let Dn=K.morphAttributes;if((Dn.position!==void 0||Dn.normal!==void 0||Dn.color!==void 0)&&F.update(Y,K,an),(Li||Fe.receiveShadow!==Y.receiveShadow)&&(Fe.receiveShadow=Y.receiveShadow,lt.setValue(O,"receiveShadow",Y.receiveShadow)),
(q.isMeshStandardMaterial||q.isMeshLambertMaterial||q.isMeshPhongMaterial)&&q.envMap===null&&z.environment!==null&&(qt.envMapIntensity.value=z.environmentIntensity),qt.dfgLUT!==void 0&&(qt.dfgLUT.value=Jw()),Li){if(lt.setValue(O,"toneMappingExposure",R.toneMappingExposure),Fe.needsLights&&gr(qt,is),be&&q.fog===!0&&_e.refreshFogUniforms(qt,be),_e.refreshMaterialUniforms(qt,q,Me,Ae,y.state.transmissionRenderTarget[A.
id]),Fe.needsLights&&Fe.numLightProbeGrids>0){let St=M,tn=0;for(let An of y.state.lightProbeGridArray)An.texture!==null&&(St.textures[tn]=An.texture,St.min[tn]=An.boundingBox.min,St.max[tn]=An.boundingBox.max,St.resolution[tn]=An.resolution,St.intensity[tn]=An.intensity,tn++);for(let An in St)St[An].length=tn;qt.probesSH.value=St.textures,qt.probesMin.value=St.min,qt.probesMax.value=St.max,qt.probesResolution.
value=St.resolution,qt.probesIntensity.value=St.intensity}po.upload(O,gs(Fe),qt,qe)}if(q.isShaderMaterial&&q.uniformsNeedUpdate===!0&&(po.upload(O,gs(Fe),qt,qe),q.uniformsNeedUpdate=!1),q.isSpriteMaterial&&lt.setValue(O,"center",Y.center),lt.setValue(O,"modelViewMatrix",Y.modelViewMatrix),lt.setValue(O,"normalMatrix",Y.normalMatrix),lt.setValue(O,"modelMatrix",Y.matrixWorld),q.uniformsGroups!==void 0){
let St=q.uniformsGroups;for(let tn=0,An=St.length;tn<An;tn++){let Ea=St[tn];Ce.update(Ea,an),Ce.bind(Ea,an)}}return an}function gr(A,z){A.ambientLightColor.needsUpdate=z,A.sunLights.needsUpdate=z,A.sunLightShadows.needsUpdate=z,A.directionalLights.needsUpdate=z,A.directionalLightShadows.needsUpdate=z,A.pointLights.needsUpdate=z,A.pointLightShadows.needsUpdate=z,A.spotLights.needsUpdate=z,A.spotLightShadows.
needsUpdate=z,A.rectAreaLights.needsUpdate=z,A.hemisphereLights.needsUpdate=z}function _s(A){return A.isMeshLambertMaterial||A.isMeshToonMaterial||A.isMeshPhongMaterial||A.isMeshStandardMaterial||A.isShadowMaterial||A.isShaderMaterial&&A.lights===!0}this.getActiveCubeFace=function(){return $},this.getActiveMipmapLevel=function(){return G},this.getRenderTarget=function(){return ie},this.setRenderTargetTextures=
function(A,z,K){let q=Ve.get(A);q.__autoAllocateDepthBuffer=A.resolveDepthBuffer===!1,q.__autoAllocateDepthBuffer===!1&&(q.__useRenderToTexture=!1),Ve.get(A.texture).__webglTexture=z,Ve.get(A.depthTexture).__webglTexture=q.__autoAllocateDepthBuffer?void 0:K,q.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(A,z){let K=Ve.get(A);K.__webglFramebuffer=z,K.__useDefaultFramebuffer=z===
void 0},this.setRenderTarget=function(A,z=0,K=0){ie=A,$=z,G=K;let q=null,Y=!1,be=!1;if(A){let we=Ve.get(A);if(we.__useDefaultFramebuffer!==void 0){ve.bindFramebuffer(O.FRAMEBUFFER,we.__webglFramebuffer),ue.copy(A.viewport),ce.copy(A.scissor),de=A.scissorTest,ve.viewport(ue),ve.scissor(ce),ve.setScissorTest(de),J=-1;return}else if(we.__webglFramebuffer===void 0)qe.setupRenderTarget(A);else if(we.__hasExternalTextures)
qe.rebindTextures(A,Ve.get(A.texture).__webglTexture,Ve.get(A.depthTexture).__webglTexture);else if(A.depthBuffer){let Je=A.depthTexture;if(we.__boundDepthTexture!==Je){if(Je!==null&&Ve.has(Je)&&(A.width!==Je.image.width||A.height!==Je.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");qe.setupDepthRenderbuffer(A)}}let Ie=A.texture;(Ie.
isData3DTexture||Ie.isDataArrayTexture||Ie.isCompressedArrayTexture)&&(be=!0);let Ge=Ve.get(A).__webglFramebuffer;A.isWebGLCubeRenderTarget?(Array.isArray(Ge[z])?q=Ge[z][K]:q=Ge[z],Y=!0):A.samples>0&&qe.useMultisampledRTT(A)===!1?q=Ve.get(A).__webglMultisampledFramebuffer:Array.isArray(Ge)?q=Ge[K]:q=Ge,ue.copy(A.viewport),ce.copy(A.scissor),de=A.scissorTest}else ue.copy(ze).multiplyScalar(Me).round(),
ce.copy(ut).multiplyScalar(Me).round(),de=ft;if(K!==0&&(q=U),ve.bindFramebuffer(O.FRAMEBUFFER,q)&&ve.drawBuffers(A,q),ve.viewport(ue),ve.scissor(ce),ve.setScissorTest(de),Y){let we=Ve.get(A.texture);O.framebufferTexture2D(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_CUBE_MAP_POSITIVE_X+z,we.__webglTexture,K)}else if(be){let we=z;for(let Ie=0;Ie<A.textures.length;Ie++){let Ge=Ve.get(A.textures[Ie]);
O.framebufferTextureLayer(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0+Ie,Ge.__webglTexture,K,we)}}else if(A!==null&&K!==0){let we=Ve.get(A.texture);O.framebufferTexture2D(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,we.__webglTexture,K)}J=-1};function _r(A){let z=Ve.get(A);return(z.__readFormat!==A.format||z.__readType!==A.type)&&(z.__readFormat=A.format,z.__readType=A.type,z.__formatReadable=rt.textureFormatReadable(
A.format),z.__typeReadable=rt.textureTypeReadable(A.type)),z}this.readRenderTargetPixels=function(A,z,K,q,Y,be,Pe,we=0){if(!(A&&A.isWebGLRenderTarget)){Qe("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let Ie=Ve.get(A).__webglFramebuffer;if(A.isWebGLCubeRenderTarget&&Pe!==void 0&&(Ie=Ie[Pe]),Array.isArray(Ie)&&(Ie=Ie[0]),Ie){let Ge=ve.getBoundFramebuffer(
O.READ_FRAMEBUFFER);ve.bindFramebuffer(O.READ_FRAMEBUFFER,Ie);try{let Je=A.textures[we],ht=Je.format,ke=Je.type;A.textures.length>1&&O.readBuffer(O.COLOR_ATTACHMENT0+we);let at=_r(Je);if(at.__formatReadable===!1){Qe("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(at.__typeReadable===!1){Qe("WebGLRenderer.readRenderTargetPixels: rende\
rTarget is not in UnsignedByteType or implementation defined type.");return}z>=0&&z<=A.width-q&&K>=0&&K<=A.height-Y&&O.readPixels(z,K,q,Y,me.convert(ht),me.convert(ke),be)}finally{ve.bindFramebuffer(O.READ_FRAMEBUFFER,Ge)}}},this.readRenderTargetPixelsAsync=async function(A,z,K,q,Y,be,Pe,we=0){if(!(A&&A.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget \
is not THREE.WebGLRenderTarget.");let Ie=Ve.get(A).__webglFramebuffer;if(A.isWebGLCubeRenderTarget&&Pe!==void 0&&(Ie=Ie[Pe]),Array.isArray(Ie)&&(Ie=Ie[0]),Ie)if(z>=0&&z<=A.width-q&&K>=0&&K<=A.height-Y){let Ge=ve.getBoundFramebuffer(O.READ_FRAMEBUFFER);ve.bindFramebuffer(O.READ_FRAMEBUFFER,Ie);let Je=A.textures[we],ht=Je.format,ke=Je.type;A.textures.length>1&&O.readBuffer(O.COLOR_ATTACHMENT0+we);let at=_r(
Je);if(at.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(at.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Ot=O.createBuffer();O.bindBuffer(O.PIXEL_PACK_BUFFER,Ot),O.bufferData(
O.PIXEL_PACK_BUFFER,be.byteLength,O.STREAM_READ),O.readPixels(z,K,q,Y,me.convert(ht),me.convert(ke),0),O.bindBuffer(O.PIXEL_PACK_BUFFER,null),ve.bindFramebuffer(O.READ_FRAMEBUFFER,Ge);let Rt=O.fenceSync(O.SYNC_GPU_COMMANDS_COMPLETE,0);return O.flush(),await lg(O,Rt,4),O.bindBuffer(O.PIXEL_PACK_BUFFER,Ot),O.getBufferSubData(O.PIXEL_PACK_BUFFER,0,be),O.bindBuffer(O.PIXEL_PACK_BUFFER,null),O.deleteBuffer(
Ot),O.deleteSync(Rt),be}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(A,z=null,K=0){let q=Math.pow(2,-K),Y=Math.floor(A.image.width*q),be=Math.floor(A.image.height*q),Pe=z!==null?z.x:0,we=z!==null?z.y:0;qe.setTexture2D(A,0),ve.activeTexture(O.TEXTURE0),O.copyTexSubImage2D(O.TEXTURE_2D,K,0,0,Pe,
we,Y,be),ve.unbindTexture()},this.copyTextureToTexture=function(A,z,K=null,q=null,Y=0,be=0){let Pe,we,Ie,Ge,Je,ht,ke,at,Ot,Rt=A.isCompressedTexture?A.mipmaps[be]:A.image;if(K!==null)Pe=K.max.x-K.min.x,we=K.max.y-K.min.y,Ie=K.isBox3?K.max.z-K.min.z:1,Ge=K.min.x,Je=K.min.y,ht=K.isBox3?K.min.z:0;else{let lt=Math.pow(2,-Y);Pe=Math.floor(A.width*lt),we=Math.floor(A.height*lt),A.isDataArrayTexture?Ie=Rt.
depth:A.isData3DTexture?Ie=Math.floor(Rt.depth*lt):Ie=1,Ge=0,Je=0,ht=0}q!==null?(ke=q.x,at=q.y,Ot=q.z):(ke=0,at=0,Ot=0);let Ct=me.convert(z.format),fn=me.convert(z.type),Fe;z.isData3DTexture?(qe.setTexture3D(z,0),Fe=O.TEXTURE_3D):z.isDataArrayTexture||z.isCompressedArrayTexture?(qe.setTexture2DArray(z,0),Fe=O.TEXTURE_2D_ARRAY):(qe.setTexture2D(z,0),Fe=O.TEXTURE_2D),ve.activeTexture(O.TEXTURE0),ve.
pixelStorei(O.UNPACK_FLIP_Y_WEBGL,z.flipY),ve.pixelStorei(O.UNPACK_PREMULTIPLY_ALPHA_WEBGL,z.premultiplyAlpha),ve.pixelStorei(O.UNPACK_ALIGNMENT,z.unpackAlignment);let on=ve.getParameter(O.UNPACK_ROW_LENGTH),pt=ve.getParameter(O.UNPACK_IMAGE_HEIGHT),ns=ve.getParameter(O.UNPACK_SKIP_PIXELS),an=ve.getParameter(O.UNPACK_SKIP_ROWS),xr=ve.getParameter(O.UNPACK_SKIP_IMAGES);ve.pixelStorei(O.UNPACK_ROW_LENGTH,
Rt.width),ve.pixelStorei(O.UNPACK_IMAGE_HEIGHT,Rt.height),ve.pixelStorei(O.UNPACK_SKIP_PIXELS,Ge),ve.pixelStorei(O.UNPACK_SKIP_ROWS,Je),ve.pixelStorei(O.UNPACK_SKIP_IMAGES,ht);let Li=A.isDataArrayTexture||A.isData3DTexture,is=z.isDataArrayTexture||z.isData3DTexture;if(A.isDepthTexture){let lt=Ve.get(A),qt=Ve.get(z),Dn=Ve.get(lt.__renderTarget),St=Ve.get(qt.__renderTarget);ve.bindFramebuffer(O.READ_FRAMEBUFFER,
Dn.__webglFramebuffer),ve.bindFramebuffer(O.DRAW_FRAMEBUFFER,St.__webglFramebuffer);for(let tn=0;tn<Ie;tn++)Li&&(O.framebufferTextureLayer(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Ve.get(A).__webglTexture,Y,ht+tn),O.framebufferTextureLayer(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Ve.get(z).__webglTexture,be,Ot+tn)),O.blitFramebuffer(Ge,Je,Ge+Pe,Je+we,ke,at,ke+Pe,at+we,O.DEPTH_BUFFER_BIT,O.NEAREST);ve.
bindFramebuffer(O.READ_FRAMEBUFFER,null),ve.bindFramebuffer(O.DRAW_FRAMEBUFFER,null)}else if(Y!==0||A.isRenderTargetTexture||Ve.has(A)){let lt=Ve.get(A),qt=Ve.get(z);ve.bindFramebuffer(O.READ_FRAMEBUFFER,V),ve.bindFramebuffer(O.DRAW_FRAMEBUFFER,H);for(let Dn=0;Dn<Ie;Dn++)Li?O.framebufferTextureLayer(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,lt.__webglTexture,Y,ht+Dn):O.framebufferTexture2D(O.READ_FRAMEBUFFER,
O.COLOR_ATTACHMENT0,O.TEXTURE_2D,lt.__webglTexture,Y),is?O.framebufferTextureLayer(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,qt.__webglTexture,be,Ot+Dn):O.framebufferTexture2D(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,qt.__webglTexture,be),Y!==0?O.blitFramebuffer(Ge,Je,Ge+Pe,Je+we,ke,at,ke+Pe,at+we,O.COLOR_BUFFER_BIT,O.NEAREST):is?O.copyTexSubImage3D(Fe,be,ke,at,Ot+Dn,Ge,Je,Pe,we):O.copyTexSubImage2D(
Fe,be,ke,at,Ge,Je,Pe,we);ve.bindFramebuffer(O.READ_FRAMEBUFFER,null),ve.bindFramebuffer(O.DRAW_FRAMEBUFFER,null)}else is?A.isDataTexture||A.isData3DTexture?O.texSubImage3D(Fe,be,ke,at,Ot,Pe,we,Ie,Ct,fn,Rt.data):z.isCompressedArrayTexture?O.compressedTexSubImage3D(Fe,be,ke,at,Ot,Rt.width,Rt.height,Ie,Ct,Rt.data):O.texSubImage3D(Fe,be,ke,at,Ot,Pe,we,Ie,Ct,fn,Rt):A.isDataTexture?O.texSubImage2D(O.TEXTURE_2D,
be,ke,at,Pe,we,Ct,fn,Rt.data):A.isCompressedTexture?O.compressedTexSubImage2D(O.TEXTURE_2D,be,ke,at,Rt.width,Rt.height,Ct,Rt.data):O.texSubImage2D(O.TEXTURE_2D,be,ke,at,Pe,we,Ct,fn,Rt);ve.pixelStorei(O.UNPACK_ROW_LENGTH,on),ve.pixelStorei(O.UNPACK_IMAGE_HEIGHT,pt),ve.pixelStorei(O.UNPACK_SKIP_PIXELS,ns),ve.pixelStorei(O.UNPACK_SKIP_ROWS,an),ve.pixelStorei(O.UNPACK_SKIP_IMAGES,xr),be===0&&z.generateMipmaps===
!0&&z.mipmapsAutoUpdate===!0&&O.generateMipmap(Fe),ve.unbindTexture()},this.initRenderTarget=function(A){Ve.get(A).__webglFramebuffer===void 0&&qe.setupRenderTarget(A)},this.initTexture=function(A){A.isCubeTexture?qe.setTextureCube(A,0):A.isData3DTexture?qe.setTexture3D(A,0):A.isDataArrayTexture||A.isCompressedArrayTexture?qe.setTexture2DArray(A,0):qe.setTexture2D(A,0),ve.unbindTexture()},this.resetState=
function(){$=0,G=0,ie=null,ve.reset(),Re.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return hi}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=gt._getDrawingBufferColorSpace(e),t.unpackColorSpace=gt._getUnpackColorSpace()}};var Zg=`varying vec2 spot, cell, place;
varying vec3 lampPoint;

#ifdef VERTEX
in vec3 position;
uniform vec3 middle;
uniform float reach;
uniform mat3 toCell;

void main() {
  vec3 point = middle + position * reach;
  spot = position.xy;
  place = point.xy;
  cell = (toCell * vec3(place, 1)).xy;
  lampPoint = inLampSpace(point, vec3(0, 0, 1));
  gl_Position = project(point);
}
#else
uniform vec4 room;
uniform vec3 ink;
uniform float gridStrength, diagonals;

// Lines at whole numbers, which fade before they crowd.
float rule(vec3 at, vec3 perPixel) {
  vec3 lines = max(1.0 - abs(fract(at + 0.5) - 0.5) / perPixel, 0.0) * clamp(1.25 - perPixel * 6.0, 0.0, 1.0);
  return max(max(lines.x, lines.y), lines.z * diagonals);
}

void main() {
  vec3 at = vec3(cell, cell.x + cell.y), perPixel = fwidth(at);
  float fade = 1.0 - smoothstep(0.15, 1.0, length(spot));
  float inside = all(greaterThan(vec4(place, room.zw), vec4(room.xy, place))) ? 1.0 : 0.0;
  float lines = max(rule(at, perPixel), rule(at / 10.0, perPixel / 10.0) * smoothstep(0.05, 0.2, perPixel.x));
  float glow = gridStrength * fade * (0.035 + 0.035 * inside + lines * (0.05 + 0.11 * inside));
  float shade = (1.0 - lampShare(lampPoint, 10, 0.009)) * 0.4 * min(fade * 4.0, 1.0);
  pixel = vec4(ink * glow * (1.0 - shade), 1.0 - (1.0 - glow) * (1.0 - shade));
}
#endif
`;var Af=`precision highp float;
precision highp int;
precision highp sampler2DShadow;

uniform mat4 viewMatrix, projectionMatrix, lampMatrix;
uniform vec3 cameraPosition, lampDirection;
uniform float shadowTexel, shadowStrength;

vec4 project(vec3 point) { return projectionMatrix * (viewMatrix * vec4(point, 1)); }

// Lifts a point off its surface, which would otherwise shade itself.
vec3 inLampSpace(vec3 point, vec3 normal) { return (lampMatrix * vec4(point + normal * shadowTexel * 3.0, 1)).xyz; }

#ifndef VERTEX
uniform sampler2DShadow shadowMap;
out vec4 pixel;

float noise() { return fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837)))); }

// The share of the lamp that a point sees, from samples on a spiral. Radius is a share of the map.
float lampShare(vec3 point, int taps, float radius) {
  if (shadowStrength == 0.0 || max(abs(point.x - 0.5), abs(point.y - 0.5)) > 0.5) return 1.0;
  float sum = 0.0;
  vec2 arm = vec2(radius, 0);
  for (int i = 0; i < taps; i++) {
    vec2 offset = arm * sqrt(float(i) / float(taps));
    sum += textureLod(shadowMap, vec3(point.xy + offset, min(point.z, 0.999)), 0.0);
    arm = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * arm;
  }
  return sum / float(taps);
}
#endif
`;function hr(i,e){return new oo({glslVersion:pa,vertexShader:`#define VERTEX
#define varying out
${Af}
${i}`,fragmentShader:`#define varying in
${Af}
${i}`,...e})}var $g=`varying vec2 spot;

#ifdef VERTEX
in vec3 position;

void main() {
  spot = position.xy;
  gl_Position = vec4(position.xy, 1, 1);
}
#else
uniform vec3 top, bottom;

// Noise hides the bands of a dark gradient. A plain colour stays exact, for print.
void main() { pixel = vec4(mix(bottom, top, spot.y * 0.5 + 0.5) + (top == bottom ? 0.0 : noise() - 0.5) / 255.0, 1); }
#endif
`;var Jg=[1778483,724501];function _o(i){return new B(i>>16&255,i>>8&255,i&255).divideScalar(255)}var Yc=class extends nn{uniforms={top:{value:new B},bottom:{value:new B},ink:{value:new B},middle:{value:new B},reach:{value:1},room:{value:new Lt},toCell:{value:new Ke},diagonals:{value:0},gridStrength:{value:1}};constructor(e){super();let t={uniforms:{...this.uniforms,...e.uniforms},depthWrite:!1},n=new rr(
2,2),s=new Cn(n,hr($g,{...t,depthTest:!1})),r=new Cn(n,hr(Zg,{...t,transparent:!0,premultipliedAlpha:!0}));for(let o of[s,r])o.frustumCulled=!1,o.renderOrder=-1,this.add(o)}paint([e,t]){let{uniforms:n}=this;n.top.value=_o(e),n.bottom.value=_o(t);let s=_o(e).lerp(n.bottom.value,.5).dot(new B(.3,.6,.1));n.ink.value=_o(s>.5?1778483:11124974)}follow(e,t,{room:n,toLines:s,hasDiagonals:r}){let{uniforms:o}=this,
[l,a]=[n.min.clone().sub(t),n.max.clone().sub(t)];o.middle.value.subVectors(e.target,t).setZ(l.z-.002),o.reach.value=e.distance*1.1,o.room.value.set(l.x,l.y,a.x,a.y),o.diagonals.value=Number(r);let{elements:c}=o.toCell.value.makeTranslation(t.x,t.y).premultiply(s);c[6]%=10,c[7]%=10}};var Kg=35,eT=350;function ya({azimuth:i,elevation:e}){let[t,n]=[ri.degToRad(i),ri.degToRad(e)];return new B(Math.cos(n)*Math.sin(t),-Math.cos(n)*Math.cos(t),Math.sin(n))}function va(i){let e=ya(i),t=ya({azimuth:i.azimuth+90,elevation:0});return{right:t,up:e.clone().cross(t),back:e}}var fr=class{target=new B;azimuth=0;elevation=0;distance=1;angle=Kg;glide=null;adopt(e,t){this.glide=null,this.target.
fromArray(e.target).divideScalar(t),this.azimuth=e.azimuth,this.elevation=e.elevation,this.distance=e.distance/t,this.angle=e.angle>0&&e.angle<180?e.angle:Kg}describe(e){let t=this.distance*e;return{target:(this.glide?.to??this.target).clone().multiplyScalar(e).toArray(),azimuth:this.azimuth,elevation:this.elevation,distance:t,angle:this.angle,near:t/50,far:t*10}}frame(e,t){let{right:n,up:s,back:r}=va(
this),o=[t,1].map(h=>h*this.slope*.84),l=Array(6).fill(-1/0);for(let h of e){let d=h.dot(r);for(let[p,S]of[h.dot(n),h.dot(s),d].entries()){let g=p<2?o[p]*d+1:0;l[2*p]=Math.max(l[2*p],g-S),l[2*p+1]=Math.max(l[2*p+1],g+S)}}if(l[0]===-1/0)return;let[a,c,u]=[0,2,4].map(h=>(l[h+1]-l[h])/2),f=Math.max(...o.map((h,d)=>(l[2*d]+l[2*d+1])/2/h))-u;this.glide=null,this.target.copy(n).multiplyScalar(a).addScaledVector(
s,c).addScaledVector(r,u),this.distance=Math.max(f,3/o[1])}turn(e,t){this.azimuth+=e,this.elevation=ri.clamp(this.elevation+t,-90,90)}pan(e,t){let{right:n,up:s}=va(this),r=2*this.distance*this.slope;this.glide=null,this.target.addScaledVector(n,-e*r).addScaledVector(s,t*r)}zoom(e){this.distance=ri.clamp(this.distance*e,.5,1e10)}glideTo(e){let t=matchMedia("(prefers-reduced-motion)").matches;this.glide=
{from:this.target.clone(),to:e,began:t?-1/0:performance.now()}}advance(e){if(!this.glide)return!1;let t=ri.smootherstep(e-this.glide.began,0,eT);return this.target.lerpVectors(this.glide.from,this.glide.to,t),t===1&&(this.glide=null),!0}aim(e,t,n){let{right:s,up:r,back:o}=va(this),l=this.target.clone().addScaledVector(o,this.distance),a=n.distanceToPoint(l)+n.getSize(new B).length();e.position.subVectors(
l,t),e.quaternion.setFromRotationMatrix(e.matrix.makeBasis(s,r,o)),e.fov=this.angle,e.near=this.distance/50,e.far=Math.max(a,this.distance*6),e.updateProjectionMatrix(),e.updateMatrixWorld()}get slope(){return Math.tan(ri.degToRad(this.angle/2))}};var Ef=1,Sa=1024,tT=new Ht().makeScale(.5,.5,.5).setPosition(.5,.5,.5),Zc=class{azimuth=0;elevation=0;uniforms={lampMatrix:{value:new Ht},lampDirection:{value:new B},shadowMap:{value:new wi(Sa,Sa)},shadowTexel:{value:0},shadowStrength:{value:1}};camera=new ao;map;constructor(){let e=this.uniforms.shadowMap.value;e.compareFunction=da,e.minFilter=Tn,e.magFilter=Tn,this.map=new Vn(Sa,Sa,{depthTexture:e}),
this.camera.layers.set(Ef)}cast(e,t,n,{center:s,radius:r}){let{camera:o,uniforms:l}=this,{right:a,up:c,back:u}=va(this);o.position.copy(s),o.quaternion.setFromRotationMatrix(o.matrix.makeBasis(a,c,u)),Object.assign(o,{left:-r,right:r,bottom:-r,top:r,near:-r,far:r}),o.updateProjectionMatrix(),o.updateMatrixWorld(),l.lampDirection.value.copy(u),l.lampMatrix.value.copy(tT).multiply(o.projectionMatrix).
multiply(o.matrixWorldInverse),l.shadowTexel.value=2*r/Sa,t.overrideMaterial=n,e.setRenderTarget(this.map),l.shadowStrength.value>0?e.render(t,o):e.clear(),e.setRenderTarget(null),t.overrideMaterial=null}};var nT=4096,Rf=256,$c=class{constructor(e){this.canvas=e;this.renderer=new Wc({canvas:e,antialias:!0,powerPreference:"high-performance"});let t=this.renderer.getContext(),n=t.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL??t.RENDERER;this.isSoftware=/swiftshader|llvmpipe|software|basic render/i.test(t.getParameter(n)),e.addEventListener("webglcontextrestored",()=>this.relight())}canvas;orbit=new fr;lamp=new Zc;backdrop=new Yc(
this.lamp);viewport={value:new B(1,1,1)};isSoftware;onDrawn=()=>{};renderer;scene=new Yo().add(this.backdrop);camera=new Bn;anchor=new B;shadowed=new Hn;cast=null;isDue=!1;get aspect(){return this.camera.aspect}present(e){this.cast?.root.removeFromParent(),this.cast=e,this.scene.add(e.root)}resize(e,t,n){this.renderer.setDrawingBufferSize(e,t,n),this.viewport.value.set(this.canvas.width,this.canvas.
height,n),this.camera.aspect=e/t}invalidate(){this.isDue||(this.isDue=!0,requestAnimationFrame(()=>{this.isDue=!1,this.draw()}))}relight(){this.shadowed.makeEmpty(),this.invalidate()}draw(){let{cast:e,orbit:t,anchor:n}=this;if(!e)return;let s=performance.now(),r=t.advance(s);this.dropAnchor();let{isReshaped:o,isAnimated:l}=e.prepare(n,s),a=this.shadowRegion(e.bounds);(o||!a.equals(this.shadowed))&&
this.lamp.cast(this.renderer,this.scene,e.shadowMaterial,this.shadowed.copy(a)),t.aim(this.camera,n,e.bounds),this.backdrop.follow(t,n,e.ground),this.renderer.render(this.scene,this.camera),(r||l)&&this.invalidate(),this.onDrawn()}projector(){return this.dropAnchor(),this.orbit.aim(this.camera,this.anchor,this.cast?.bounds??new gn),e=>{let{x:t,y:n,z:s}=e.clone().sub(this.anchor).project(this.camera);
return Math.max(Math.abs(t),Math.abs(n),Math.abs(s))<=1?new tt((1+t)/2,(1-n)/2):null}}rayAt({clientX:e,clientY:t}){let{left:n,top:s,width:r,height:o}=this.canvas.getBoundingClientRect(),l=new B((e-n)/r*2-1,1-(t-s)/o*2,.5),a=this.camera.position;return new so(a.clone().add(this.anchor),l.unproject(this.camera).sub(a).normalize())}dropAnchor(){this.anchor.copy(jg(this.orbit.target,nT))}shadowRegion(e){
let t=e.getBoundingSphere(new Hn);return t.radius=t.radius*1.05+1,t.radius>Rf&&t.set(jg(this.orbit.target,Rf/2),Rf),t.center.sub(this.anchor),t}};function jg(i,e){return i.clone().divideScalar(e).round().multiplyScalar(e)}var iT=[16777215,16777215],Jc=class{canvas=pe("canvas",{tabIndex:0,ariaLabel:"The world"});element=pe("div",{className:"screen"},this.canvas);theatre=new $c(this.canvas);size=null;keepsSize=!0;isPaper=!1;view=null;isOwing=!1;constructor(e){new ResizeObserver(()=>this.fit()).observe(this.element),e.on("run",t=>this.adopt(t)),e.on("frame",()=>{this.isOwing=!0,this.theatre.invalidate()}),this.theatre.
onDrawn=()=>{this.isOwing&&e.send({type:"ack"}),this.isOwing=!1}}get pictureSize(){return this.pinned??[this.canvas.width,this.canvas.height]}get pinned(){return this.keepsSize&&!document.fullscreenElement?this.size:null}fit(){let e=[Math.max(this.element.clientWidth,1),Math.max(this.element.clientHeight,1)],[t,n]=this.pinned??e,s=Math.min(1,e[0]/t,e[1]/n),[r,o]=[t,n].map(l=>Math.max(1,Math.round(
l*s)));Object.assign(this.canvas.style,{width:`${r}px`,height:`${o}px`}),this.theatre.resize(r,o,this.theatre.isSoftware?1:devicePixelRatio),this.theatre.draw()}paint(){let{background:e=null,gradient:t=null}=this.view??{},n=e===null?Jg:[e,t??e];this.theatre.backdrop.paint(this.isPaper?iT:n),this.theatre.invalidate()}async photograph(){let{pinned:e,theatre:t,canvas:n}=this;e&&t.resize(...e,1),t.draw();
let s=new Promise(r=>n.toBlob(r));return this.fit(),s}adopt({stage:{view:e}}){let{lamp:t,backdrop:n}=this.theatre;this.view=e,this.size=e.window[0]>0?e.window:null,t.uniforms.shadowStrength.value=Number(e.shadows??!0),n.uniforms.gridStrength.value=Number(e.show_grid??!0),this.paint(),this.fit()}};var sT=760,Kc=class{constructor(e,t){this.session=e;let{actions:n,sidebar:s,menu:r}=this;this.screen=new Jc(e);let o=pe("nav",{className:"tools",ariaLabel:"Tools"}),l=pe("div",{className:"world"},this.screen.element,o,Zp(e),Yp(e)),a=n.buttons(this.windowTools());document.body.append(Vp(e,a),pe("main",{},l,s),Qp(e,n)),document.body.append(r.element,this.help.element),o.append(...n.buttons(Jp(e,this.
screen,()=>this.show))),e.on("run",c=>{if(this.show)return location.reload();let u=t(c,this.screen);this.show=u,document.title=`${c.title} \xB7 Myriad`,o.append(pe("hr"),...n.buttons(u.actions)),l.append(u.overlay),s.append(Wp(e,u),em(e,u),kp(e),Gp(e)),c.fullscreen&&this.goFullscreen()}),e.on(["hello","status","health","selection"],()=>n.refresh()),e.on(["selection","health"],()=>r.refresh()),document.
addEventListener("fullscreenchange",()=>{n.refresh(),this.screen.fit()}),this.watchCanvas()}session;screen;show=null;actions=new Pa;help=new Ya(this.actions);menu=new $a;sidebar=pe("aside",{hidden:innerWidth<sT});windowTools(){let{session:e,sidebar:t,help:n}=this;return[{name:"Sidebar",icon:"sidebar",keys:["i"],isOn:()=>!t.hidden,run:()=>t.toggleAttribute("hidden")},{name:"Full screen",icon:"expan\
d",keys:["w","W"],isOn:()=>document.fullscreenElement!==null,run:()=>$p(e)},{name:"Help",icon:"help",keys:["h","?"],run:()=>n.toggle()},{name:"Quit",icon:"power",keys:["q","Q"],obstacle:()=>Ts(e),run:()=>e.send({type:"quit"})}]}goFullscreen(){let e=()=>document.documentElement.requestFullscreen();e().catch(()=>{this.session.notify("Click to fill the screen."),addEventListener("pointerup",()=>e().catch(
()=>{}),{once:!0})})}watchCanvas(){let{screen:e,session:t,menu:n}=this;od(e.canvas,e.theatre.orbit,{moved:()=>e.theatre.invalidate(),click:s=>this.show?.select(s),doubleClick:()=>this.show?.center(),menu:s=>{let{show:r}=this,o=r?.menuAt(s);if(!r||!o)return;let l={name:"Save",run:()=>oh(t,e,r)};n.open(s,()=>[...o(),l].map(a=>t.isConnected?a:{...a,obstacle:Ts(t)}))}}),e.canvas.addEventListener("keyd\
own",({key:s})=>{s==="Escape"&&t.send({type:"select"})})}};function Qg(i){let e=new DataView(i),t=0,n=f=>(t+=f,t-f),s=()=>e.getInt32(n(4),!0),r=()=>e.getFloat64(n(8),!0),o=f=>new Uint32Array(i,n(4*f),f),l=f=>new Int32Array(i,n(12*f),3*f),a=f=>Array.from({length:s()},f),c=f=>f(s()),u=f=>f<0?null:{cells:l(f),colors:o(f)};return{time:r(),rate:r(),isWhole:s()!==0,hidden:c(o),shown:c(f=>({bodies:o(f),cells:l(f),styles:o(f)})),painted:c(f=>({bodies:o(f),colors:o(
f)})),trips:a(()=>({body:s(),to:[s(),s(),s()],path:s(),start:r(),end:r()})),numbers:a(()=>({body:s(),number:r()})),ghosts:c(u),obstacles:c(u)}}function e0(i){return`${i.protocol==="https:"?"wss":"ws"}://${i.host}/socket${i.search}`}var rT=2500,Cf=700,jc=class{constructor(e){this.on=e}on;socket=null;health="connecting";watchdog=0;open(){let e=new WebSocket(e0(location));this.socket=e,e.binaryType="arraybuffer",e.onmessage=({data:t})=>this.receive(t),e.onclose=()=>{clearTimeout(this.watchdog),this.health!=="closed"&&this.become("lost"),setTimeout(()=>this.open(),this.health==="closed"?4*Cf:Cf)}}send(e){this.socket?.readyState===
WebSocket.OPEN&&this.socket.send(JSON.stringify(e))}receive(e){let t=typeof e=="string"?JSON.parse(e):null;if(clearTimeout(this.watchdog),t?.type==="bye"){this.become("closed");return}this.become("open"),t?this.on.report(t):this.on.frame(Qg(e)),this.watchdog=setTimeout(()=>{this.watchdog=setTimeout(()=>this.become("silent"),Cf/2)},rT)}become(e){e!==this.health&&(this.health=e,this.on.health(e))}};var Qc=class{hello=null;status=null;health="connecting";time=-1;readings=[];robot=null;why=null;listeners=new Map;standing=new Map;link=new jc({report:e=>this.take(e),frame:e=>{this.time=e.time,this.emit("frame",e)},health:e=>{this.health=e,this.emit("health",e)}});get isConnected(){return this.health==="open"}open(){this.link.open()}on(e,t){for(let n of[e].flat())this.listeners.set(n,[...this.listeners.
get(n)??[],t])}send(e){["cut","select","flights"].includes(e.type)&&this.standing.set(e.type,e),e.type==="why"&&e.cancel&&this.tell(null),this.link.send(e)}notify(e,t=!1){this.emit("notice",{type:"notice",text:e,is_error:t})}emit(e,t){for(let n of this.listeners.get(e)??[])n(t)}tell(e){this.why=e,this.emit("story",e)}take(e){switch(e.type){case"hello":this.greet(e);break;case"status":this.status=e;
break;case"readings":this.readings=[...this.readings.slice(0,e.keep),...e.readings];break;case"selection":this.why&&e.robot?.id!==this.why.id&&this.tell(null),this.robot=e.robot;break;case"why":this.tell(e);break}this.emit(e.type,e)}greet(e){let t=e.run!==this.hello?.run;this.hello=e,t?(this.standing.clear(),this.readings=[],this.robot=null,this.emit("run",e)):this.status&&!this.status.is_live&&this.
link.send({type:"seek",time:this.time}),this.tell(null);for(let n of this.standing.values())this.link.send(n)}};var eu=class{constructor(e,t,n){this.session=e;this.theatre=t;this.ensemble=n;this.slider.value="0.5",this.slider.oninput=()=>this.apply()}session;theatre;ensemble;slider=pe("input",{type:"range",min:"0",max:"1",step:"any",ariaLabel:"Depth of the cut"});choices=[..."xyz"].map((e,t)=>pe("button",{className:"text",ariaLabel:`Cut along ${e}`,onclick:()=>this.choose(t)},e));element=pe("div",{className:"\
cutter",hidden:!0},...this.choices,this.slider);axis=0;side=1;get isOn(){return!this.element.hidden}toggle(){this.element.hidden=this.isOn;let{flatAxes:e}=this.ensemble.space,t=[...ya(this.theatre.orbit)].map((n,s)=>e.includes(s)?-1:Math.abs(n));this.choose(t.indexOf(Math.max(...t)))}choose(e){this.axis=e,this.side=Math.sign(ya(this.theatre.orbit).getComponent(e))||1;for(let[t,n]of this.choices.entries())
n.ariaPressed=String(t===e);this.apply()}apply(){let{axis:e,side:t,isOn:n}=this,{extent:s,space:r,marks:o}=this.ensemble,[l,a]=[s.min.getComponent(e),s.max.getComponent(e)],c=(t>0?a:l)-t*this.slider.valueAsNumber*(a-l),u=[0,0,0];u[e]=t,o.slice=n?{axis:e,position:c}:null,this.session.send({type:"cut",cut:n?{normal:u,offset:(t*c+.001)*r.unit}:null}),this.theatre.invalidate()}};var t0=" 0123456789-.e",oT=8,[Pf,aT,lT]=[64,128,16];function n0(i){let e=String(i);return[...e.length<=oT?e:i.toExponential(2).replace("+","")].reduce((n,s)=>n*16+t0.indexOf(s),0)}function i0(){let i=new OffscreenCanvas(Pf*lT,aT),e=i.getContext("2d",{alpha:!1,willReadFrequently:!0});if(e){Object.assign(e,{font:"bold 112px Arial, sans-serif",fillStyle:"white",textAlign:"center"});for(let[t,n]of[...t0].
entries())e.fillText(n,(t+.5)*Pf,104,Pf-4)}return new $o(i)}function s0({directions:i,flatAxes:e,size:t}){let n=e.flatMap(r=>[1,-1].map(o=>new B().setComponent(r,o*t.getComponent(r)))),s=[...i,...n].map(r=>r.clone().multiplyScalar(2/r.lengthSq()));return s.map(r=>({plane:r,corners:s.filter(o=>o!==r).reduce(uT,cT(r))}))}function cT(i){let e=i.clone().normalize(),t=new B(1,2,4).cross(e).setLength(100),n=i.clone().divideScalar(i.lengthSq());return[0,1,2,3].map(
s=>t.clone().applyAxisAngle(e,s*Math.PI/2).add(n))}function uT(i,e){return i.flatMap((n,s)=>{let r=i[(s+1)%i.length],[o,l]=[n.dot(e)-1,r.dot(e)-1],a=Math.min(o,l)<-1e-6&&Math.max(o,l)>1e-6;return[...o<=1e-6?[n]:[],...a?[n.clone().lerp(r,o/(o-l))]:[]]})}function r0({origin:i,direction:e},t){let[n,s]=[0,1/0];for(let{plane:r}of t){let o=e.dot(r),l=(1-i.dot(r))/o;o<0||Object.is(o,-0)?n=Math.max(n,l):s=
Math.min(s,l)}return n>0&&n<=s?n:1/0}var nu=0,hT=1,fT=new B,o0=new ia,If=new ni,a0=new B,tu=new er,iu=class{constructor(){this.tolerance=-1,this.faces=[],this.newFaces=[],this.assigned=new su,this.unassigned=new su,this.vertices=[]}setFromPoints(e){if(e.length>=4){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.vertices.push(new Lf(e[t]));this._compute()}return this}setFromObject(e){let t=[];return e.updateMatrixWorld(!0),e.traverse(
function(n){let s=n.geometry;if(s!==void 0){let r=s.attributes.position;if(r!==void 0)for(let o=0,l=r.count;o<l;o++){let a=new B;a.fromBufferAttribute(r,o).applyMatrix4(n.matrixWorld),t.push(a)}}}),this.setFromPoints(t)}containsPoint(e){let t=this.faces;for(let n=0,s=t.length;n<s;n++)if(t[n].distanceToPoint(e)>this.tolerance)return!1;return!0}intersectRay(e,t){let n=this.faces,s=-1/0,r=1/0;for(let o=0,
l=n.length;o<l;o++){let a=n[o],c=a.distanceToPoint(e.origin),u=a.normal.dot(e.direction);if(c>0&&u>=0)return null;let f=u!==0?-c/u:0;if(!(f<=0)&&(u>0?r=Math.min(f,r):s=Math.max(f,s),s>r))return null}return s!==-1/0?e.at(s,t):e.at(r,t),t}intersectsRay(e){return this.intersectRay(e,fT)!==null}makeEmpty(){return this.faces=[],this.vertices=[],this}_addVertexToFace(e,t){return e.face=t,t.outside===null?
this.assigned.append(e):this.assigned.insertBefore(t.outside,e),t.outside=e,this}_removeVertexFromFace(e,t){return e===t.outside&&(e.next!==null&&e.next.face===t?t.outside=e.next:t.outside=null),this.assigned.remove(e),this}_removeAllVerticesFromFace(e){if(e.outside!==null){let t=e.outside,n=e.outside;for(;n.next!==null&&n.next.face===e;)n=n.next;return this.assigned.removeSubList(t,n),t.prev=n.next=
null,e.outside=null,t}}_deleteFaceVertices(e,t){let n=this._removeAllVerticesFromFace(e);if(n!==void 0)if(t===void 0)this.unassigned.appendChain(n);else{let s=n;do{let r=s.next;t.distanceToPoint(s.point)>this.tolerance?this._addVertexToFace(s,t):this.unassigned.append(s),s=r}while(s!==null)}return this}_resolveUnassignedPoints(e){if(this.unassigned.isEmpty()===!1){let t=this.unassigned.first();do{
let n=t.next,s=this.tolerance,r=null;for(let o=0;o<e.length;o++){let l=e[o];if(l.mark===nu){let a=l.distanceToPoint(t.point);if(a>s&&(s=a,r=l),s>1e3*this.tolerance)break}}r!==null&&this._addVertexToFace(t,r),t=n}while(t!==null)}return this}_computeExtremes(){let e=new B,t=new B,n=[],s=[];for(let r=0;r<3;r++)n[r]=s[r]=this.vertices[0];e.copy(this.vertices[0].point),t.copy(this.vertices[0].point);for(let r=0,
o=this.vertices.length;r<o;r++){let l=this.vertices[r],a=l.point;for(let c=0;c<3;c++)a.getComponent(c)<e.getComponent(c)&&(e.setComponent(c,a.getComponent(c)),n[c]=l);for(let c=0;c<3;c++)a.getComponent(c)>t.getComponent(c)&&(t.setComponent(c,a.getComponent(c)),s[c]=l)}return this.tolerance=3*Number.EPSILON*(Math.max(Math.abs(e.x),Math.abs(t.x))+Math.max(Math.abs(e.y),Math.abs(t.y))+Math.max(Math.abs(
e.z),Math.abs(t.z))),{min:n,max:s}}_computeInitialHull(){let e=this.vertices,t=this._computeExtremes(),n=t.min,s=t.max,r=0,o=0;for(let h=0;h<3;h++){let d=s[h].point.getComponent(h)-n[h].point.getComponent(h);d>r&&(r=d,o=h)}let l=n[o],a=s[o],c,u;r=0,o0.set(l.point,a.point);for(let h=0,d=this.vertices.length;h<d;h++){let p=e[h];if(p!==l&&p!==a){o0.closestPointToPoint(p.point,!0,a0);let S=a0.distanceToSquared(
p.point);S>r&&(r=S,c=p)}}r=-1,If.setFromCoplanarPoints(l.point,a.point,c.point);for(let h=0,d=this.vertices.length;h<d;h++){let p=e[h];if(p!==l&&p!==a&&p!==c){let S=Math.abs(If.distanceToPoint(p.point));S>r&&(r=S,u=p)}}let f=[];if(If.distanceToPoint(u.point)<0){f.push(Ri.create(l,a,c),Ri.create(u,a,l),Ri.create(u,c,a),Ri.create(u,l,c));for(let h=0;h<3;h++){let d=(h+1)%3;f[h+1].getEdge(2).setTwin(f[0].
getEdge(d)),f[h+1].getEdge(1).setTwin(f[d+1].getEdge(0))}}else{f.push(Ri.create(l,c,a),Ri.create(u,l,a),Ri.create(u,a,c),Ri.create(u,c,l));for(let h=0;h<3;h++){let d=(h+1)%3;f[h+1].getEdge(2).setTwin(f[0].getEdge((3-h)%3)),f[h+1].getEdge(0).setTwin(f[d+1].getEdge(1))}}for(let h=0;h<4;h++)this.faces.push(f[h]);for(let h=0,d=e.length;h<d;h++){let p=e[h];if(p!==l&&p!==a&&p!==c&&p!==u){r=this.tolerance;
let S=null;for(let g=0;g<4;g++){let _=this.faces[g].distanceToPoint(p.point);_>r&&(r=_,S=this.faces[g])}S!==null&&this._addVertexToFace(p,S)}}return this}_reindexFaces(){let e=[];for(let t=0;t<this.faces.length;t++){let n=this.faces[t];n.mark===nu&&e.push(n)}return this.faces=e,this}_nextVertexToAdd(){if(this.assigned.isEmpty()===!1){let e,t=0,n=this.assigned.first().face,s=n.outside;do{let r=n.distanceToPoint(
s.point);r>t&&(t=r,e=s),s=s.next}while(s!==null&&s.face===n);return e}}_computeHorizon(e,t,n,s){this._deleteFaceVertices(n),n.mark=hT;let r;t===null?r=t=n.getEdge(0):r=t.next;do{let o=r.twin,l=o.face;l.mark===nu&&(l.distanceToPoint(e)>this.tolerance?this._computeHorizon(e,o,l,s):s.push(r)),r=r.next}while(r!==t);return this}_addAdjoiningFace(e,t){let n=Ri.create(e,t.tail(),t.head());return this.faces.
push(n),n.getEdge(-1).setTwin(t.twin),n.getEdge(0)}_addNewFaces(e,t){this.newFaces=[];let n=null,s=null;for(let r=0;r<t.length;r++){let o=t[r],l=this._addAdjoiningFace(e,o);n===null?n=l:l.next.setTwin(s),this.newFaces.push(l.face),s=l}return n.next.setTwin(s),this}_addVertexToHull(e){let t=[];return this.unassigned.clear(),this._removeVertexFromFace(e,e.face),this._computeHorizon(e.point,null,e.face,
t),this._addNewFaces(e,t),this._resolveUnassignedPoints(this.newFaces),this}_cleanup(){return this.assigned.clear(),this.unassigned.clear(),this.newFaces=[],this}_compute(){let e;for(this._computeInitialHull();(e=this._nextVertexToAdd())!==void 0;)this._addVertexToHull(e);return this._reindexFaces(),this._cleanup(),this}},Ri=class i{constructor(){this.normal=new B,this.midpoint=new B,this.area=0,this.
constant=0,this.outside=null,this.mark=nu,this.edge=null}static create(e,t,n){let s=new i,r=new Ma(e,s),o=new Ma(t,s),l=new Ma(n,s);return r.next=l.prev=o,o.next=r.prev=l,l.next=o.prev=r,s.edge=r,s.compute()}getEdge(e){let t=this.edge;for(;e>0;)t=t.next,e--;for(;e<0;)t=t.prev,e++;return t}compute(){let e=this.edge.tail(),t=this.edge.head(),n=this.edge.next.head();return tu.set(e.point,t.point,n.point),
tu.getNormal(this.normal),tu.getMidpoint(this.midpoint),this.area=tu.getArea(),this.constant=this.normal.dot(this.midpoint),this}distanceToPoint(e){return this.normal.dot(e)-this.constant}},Ma=class{constructor(e,t){this.vertex=e,this.prev=null,this.next=null,this.twin=null,this.face=t}head(){return this.vertex}tail(){return this.prev?this.prev.vertex:null}length(){let e=this.head(),t=this.tail();
return t!==null?t.point.distanceTo(e.point):-1}lengthSquared(){let e=this.head(),t=this.tail();return t!==null?t.point.distanceToSquared(e.point):-1}setTwin(e){return this.twin=e,e.twin=this,this}},Lf=class{constructor(e){this.point=e,this.prev=null,this.next=null,this.face=null}},su=class{constructor(){this.head=null,this.tail=null}first(){return this.head}last(){return this.tail}clear(){return this.
head=this.tail=null,this}insertBefore(e,t){return t.prev=e.prev,t.next=e,t.prev===null?this.head=t:t.prev.next=t,e.prev=t,this}insertAfter(e,t){return t.prev=e,t.next=e.next,t.next===null?this.tail=t:t.next.prev=t,e.next=t,this}append(e){return this.head===null?this.head=e:this.tail.next=e,e.prev=this.tail,e.next=null,this.tail=e,this}appendChain(e){for(this.head===null?this.head=e:this.tail.next=
e,e.prev=this.tail;e.next!==null;)e=e.next;return this.tail=e,this}remove(e){return e.prev===null?this.head=e.next:e.prev.next=e.next,e.next===null?this.tail=e.prev:e.next.prev=e.prev,this}removeSubList(e,t){return e.prev===null?this.head=t.next:e.prev.next=t.next,t.next===null?this.tail=e.prev:t.next.prev=e.prev,this}isEmpty(){return this.head===null}};var ba=class extends jt{constructor(e=[]){super();let t=[],n=[],r=new iu().setFromPoints(e).faces;for(let o=0;o<r.length;o++){let l=r[o],a=l.edge;do{let c=a.head().point;t.push(c.x,c.y,c.z),n.push(l.normal.x,l.normal.y,l.normal.z),a=a.next}while(a!==l.edge)}this.setAttribute("position",new It(t,3)),this.setAttribute("normal",new It(n,3))}};function h0(i,e=!1){let t=i[0].index!==null,n=new Set(Object.keys(i[0].attributes)),s=new Set(Object.keys(i[0].morphAttributes)),r={},o={},l=i[0].morphTargetsRelative,a=new jt;a.morphTargetsRelative=l;let c=0;for(let u=0;u<i.length;++u){let f=i[u],h=0,d=0;if(t!==(f.index!==null))return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+u+". All geometries \
must have compatible attributes; make sure index attribute exists among all geometries, or in none of them."),null;for(let p in f.attributes){if(!n.has(p))return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+u+'. All geometries must have compatible attributes; make sure "'+p+'" attribute exists among all geometries, or in none of them.'),null;r[p]===void 0&&
(r[p]=[]),r[p].push(f.attributes[p]),h++}if(h!==n.size)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+u+". Make sure all geometries have the same number of attributes."),null;if(l!==f.morphTargetsRelative)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+u+". .morphTargetsRelative must be consist\
ent throughout all geometries."),null;for(let p in f.morphAttributes){if(!s.has(p))return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+u+".  .morphAttributes must be consistent throughout all geometries."),null;if(f.morphAttributes[p].length!==i[0].morphAttributes[p].length)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed wi\
th geometry at index "+u+'. All geometries must have the same number of morph targets for the "'+p+'" morph attribute.'),null;o[p]===void 0&&(o[p]=[]),o[p].push(f.morphAttributes[p]),d++}if(d!==s.size)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+u+". Make sure all geometries have the same number of morph attributes."),null;if(e){let p;if(t)p=f.
index.count;else if(f.attributes.position!==void 0)p=f.attributes.position.count;else return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+u+". The geometry must have either an index or a position attribute"),null;a.addGroup(c,p,u),c+=p}}if(t){let u=0,f=[];for(let h=0;h<i.length;++h){let d=i[h].index;for(let p=0;p<d.count;++p)f.push(d.getX(p)+u);u+=i[h].
attributes.position.count}a.setIndex(f)}for(let u in r){let f=l0(r[u]);if(!f)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed while trying to merge the "+u+" attribute."),null;a.setAttribute(u,f)}for(let u in o){let f=o[u][0].length;if(f!==0){a.morphAttributes=a.morphAttributes||{},a.morphAttributes[u]=[];for(let h=0;h<f;++h){let d=[];for(let S=0;S<o[u].length;++S)d.push(
o[u][S][h]);let p=l0(d);if(!p)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed while trying to merge the "+u+" morphAttribute."),null;a.morphAttributes[u].push(p)}}}return a}function l0(i){let e,t,n,s=-1,r=0;for(let c=0;c<i.length;++c){let u=i[c];if(e===void 0&&(e=u.array.constructor),e!==u.array.constructor)return console.error("THREE.BufferGeometryUtils: .mergeAttribute\
s() failed. BufferAttribute.array must be of consistent array types across matching attributes."),null;if(t===void 0&&(t=u.itemSize),t!==u.itemSize)return console.error("THREE.BufferGeometryUtils: .mergeAttributes() failed. BufferAttribute.itemSize must be consistent across matching attributes."),null;if(n===void 0&&(n=u.normalized),n!==u.normalized)return console.error("THREE.BufferGeometryUtils:\
 .mergeAttributes() failed. BufferAttribute.normalized must be consistent across matching attributes."),null;let f=u.isInterleavedBufferAttribute?Wn:u.gpuType;if(s===-1&&(s=f),s!==f)return console.error("THREE.BufferGeometryUtils: .mergeAttributes() failed. BufferAttribute.gpuType must be consistent across matching attributes."),null;r+=u.count*t}let o=new e(r),l=new mn(o,t,n),a=0;for(let c=0;c<i.
length;++c){let u=i[c];if(u.isInterleavedBufferAttribute){let f=a/t;for(let h=0,d=u.count;h<d;h++)for(let p=0;p<t;p++){let S=u.getComponent(h,p);l.setComponent(h+f,p,S)}}else o.set(u.array,a);a+=u.count*t}return s!==void 0&&(l.gpuType=s),l}var f0=new Float64Array(1),c0=new Int32Array(f0.buffer);function d0(i,e=1e-4){e=Math.max(e,Number.EPSILON);let t=i.getIndex(),n=Object.values(i.attributes),s=0;for(let y of n)s+=y.itemSize;let r=n.length>0?n[0].count:0,o=t?t.count:r,l=e*.5,a=Math.pow(10,Math.log10(1/e)),c=l*a,u=new Float64Array(r*s),f=0;for(let y of n){let m=y.itemSize;for(let w=0;w<r;w++)for(let N=0;N<m;N++){let R=Math.trunc(y.getComponent(
w,N)*a+c)+0;u[w*s+f+N]=R===R?R:.5}f+=m}let h=1;for(;h<r*2;)h<<=1;let d=h-1,p=new Uint32Array(h).fill(4294967295),S=new Uint32Array(r).fill(4294967295),g=new Uint32Array(r),_=new Uint32Array(o),v=0;for(let y=0;y<o;y++){let m=t?t.getX(y):y,w=S[m];if(w===4294967295){let N=m*s,R=-2128831035;for(let k=0;k<s;k++)f0[0]=u[N+k],R^=c0[0]^c0[1],R=Math.imul(R,2654435761),R^=R>>>16;R=Math.imul(R,2246822507),R^=
R>>>13,R=Math.imul(R,3266489909),R^=R>>>16;let D=R&d;for(;;){let k=p[D];if(k===4294967295){g[v]=m,w=v++,p[D]=m;break}let U=k*s,V=!0;for(let H=0;H<s;H++)if(u[U+H]!==u[N+H]){V=!1;break}if(V){w=S[k];break}D=D+1&d}S[m]=w}_[y]=w}let E=g.subarray(0,v),M=new Map,C=i.clone();for(let y in i.attributes)C.setAttribute(y,u0(i.attributes[y],E,M));for(let y in i.morphAttributes)C.morphAttributes[y]=i.morphAttributes[y].
map(m=>u0(m,E,M));return C.setIndex(v>65535?new nr(_.buffer,1):new tr(_,1)),C}function u0(i,e,t=new Map){let n=i.isInterleavedBufferAttribute,s=n?i.data:i,r=n?s.stride:i.itemSize,o=n?t.get(s):void 0;if(o===void 0){let a=new s.array.constructor(e.length*r);for(let c=0;c<e.length;c++)for(let u=0;u<r;u++)a[c*r+u]=s.array[e[c]*r+u];o=n?new s.constructor(a,r,s.meshPerAttribute):new i.constructor(a,i.itemSize,i.normalized,i.meshPerAttribute),o.setUsage(s.usage),n&&t.set(s,o)}let l=n?
new i.constructor(o,i.itemSize,i.offset,i.normalized):o;return l.name=i.name,n||(l.gpuType=i.gpuType),l}var dr={azimuth:-30,elevation:28},Df={azimuth:-15,elevation:55},dT={azimuth:-15,elevation:12};function ms(...i){return h0(i.map(e=>d0(e.deleteAttribute("uv"))))}function g0(i,e){let t=i.clone().multiplyScalar(.495).subScalar(e),n=Array.from({length:24},(l,a)=>{let c=new B(a&1?1:-1,a&2?1:-1,a&4?1:-1);return new B().setComponent(a>>3,e).add(t).multiply(c)}),s=new ba(n),{position:r,normal:o}=s.attributes;
for(let l=0;l<r.count;l++){let a=new B().fromBufferAttribute(r,l),{x:c,y:u,z:f}=a.clone().sub(a.clamp(t.clone().negate(),t)).normalize().round();o.setXYZ(l,c+0,u+0,f+0)}return s}function Nf(i,e,t,n){let[s,r]=[i-t,e/2],o=[[0,-r],[s,-r],[i,t-r],[i,r-t],[s,r],[0,r]],l=o.slice(1).map((a,c)=>[new tt(...o[c]),new tt(...a)]);return ms(...l.map(a=>new Qo(a,n)))}function Uf(i){return i.rotateX(Math.PI/2)}function pT(i){
let e=i.toNonIndexed();return e.computeVertexNormals(),ms(e)}function wa(i,e,t){return{markings:i,bearing:t,shapes:n=>[ms(g0(n,e))]}}function mT(){let[i,e]=[.2,Math.SQRT1_2-.21],t=Array.from({length:24},(n,s)=>new B(i,i,i).setComponent(s>>3,e).multiply(new B(s&1?1:-1,s&2?1:-1,s&4?1:-1)));return ms(new ba(t).rotateZ(Math.PI/4))}function gT(){let i=()=>[new Ls(.1,.1,.96,8,1,!0),...[.465,-.465].map(t=>new Ls(
.2,.2,.06,12).translate(0,t,0))],e=[...i(),...i().map(Uf),...i().map(t=>t.rotateZ(Math.PI/2))];return ms(g0(new B(.74,.74,.74),.16),...e)}function _T(){let i=[Nf(.42,.34,.05,20).translate(0,-.32,0),new ro(.33,16,6,0,2*Math.PI,0,Math.PI/2).translate(0,-.15,0),new Ls(.015,.015,.26,5,1,!0).translate(0,.29,0),new ro(.05,8,5).translate(0,.43,0)];return Uf(ms(...i))}var p0={markings:"CONNECTORS",isRound:!0,
bearing:dr,shapes:()=>[6,3,1].map(i=>ms(new jo(.5,i)))},m0={BB:wa("STUDS",.07,dr),RB:wa("RAILS",.05,dr),SB:wa("PANEL",.05,Df),N2D:wa("DIAL",.14,Df),C3D:p0,C3DS:p0,DAT:{markings:"PISTONS",isRound:!0,bearing:dr,shapes:()=>[mT()]},C2D:{markings:"ELECTRODES",bearing:dT,shapes:({y:i})=>[Nf(.497,i*.99,.05,30),ms(new Ls(.5,.5,i*.99,12))]},HEX:{markings:"HEXAGON",bearing:Df,shapes:({z:i})=>[pT(Uf(Nf(.57,i,
.05,6)))]},OKT:{markings:"PADS",bearing:dr,fill:.6,shapes:()=>[gT()]},MR:{markings:"VISOR",isRound:!0,bearing:dr,shapes:()=>[_T(),ms(new Is(.7,.7,.6).translate(0,0,-.2))]}};function _0(i){return Object.hasOwn(m0,i)?m0[i]:wa("PLAIN",.06,dr)}var x0=`// What tells one family from another at close range. p is a point on a module that is 1 wide,
// n its normal, face its place on the side that it lies on, and blur the size of a pixel.
// The result darkens the module's colour if it is negative, and whitens it if positive.
#ifndef VERTEX
float within(float distance, float blur) { return clamp(0.5 - distance / blur, 0.0, 1.0); }
float ring(float distance, float width, float blur) { return within(abs(distance) - width, blur) * min(2.0 * width / blur, 1.0); }
float square(vec2 at, float reach, float rounding) { return length(max(abs(at) - reach + rounding, 0.0)) - rounding; }

// Turned by an eighth, a face-centred lattice has its neighbours towards the edges of a cube.
vec3 cubic(vec3 p) { return abs(vec3((p.x + p.y) * 0.7071, (p.x - p.y) * 0.7071, p.z)); }

float markings(vec3 p, vec3 n, vec2 face, float blur) {
  float radius = length(face), isTop = step(0.9, n.z);
#if defined STUDS
  return 0.1 * within(radius - 0.3, blur) * isTop - 0.3 * ring(radius - 0.3, 0.012, blur) * isTop
    - 0.3 * (1.0 - isTop) * within(length(abs(face) - 0.33) - 0.03, blur);
#elif defined RAILS
  return -0.25 * ring(square(face, 0.35, 0.05), 0.01, blur);
#elif defined PANEL
  return isTop * (0.08 * within(square(face, 0.36, 0.06), blur) - 0.3 * ring(square(face, 0.36, 0.06), 0.01, blur))
    - 0.5 * (1.0 - isTop) * within(square(face * vec2(0.3, 1), 0.06, 0.03), blur);
#elif defined DIAL
  return isTop * (0.08 * within(radius - 0.3, blur) - 0.35 * ring(radius - 0.3, 0.012, blur))
    - 0.5 * (1.0 - isTop) * within(square(face, 0.12, 0.04), blur);
#elif defined HEXAGON
  float edge = max(abs(p.x), dot(abs(p.xy), vec2(0.5, 0.866))) - 0.35;
  return isTop * (0.08 * within(edge, blur) - 0.3 * ring(edge, 0.01, blur));
#elif defined ELECTRODES
  vec2 at = abs(p.xz);
  float spoke = min(at.y, abs(dot(at, vec2(0.866, -0.5)))), fromAxis = length(at);
  return 0.4 * within(spoke - 0.05, blur) * within(0.39 - fromAxis, blur) - 0.3 * ring(fromAxis - 0.36, 0.01, blur);
#elif defined CONNECTORS
  vec3 q = cubic(normalize(p));
  float cosine = (q.x + q.y + q.z - min(q.x, min(q.y, q.z))) * 0.7071;
  float edge = 0.5 * sqrt(max(1.0 - cosine * cosine, 0.0)) - 0.105;
  return 0.22 * within(edge, blur) - 0.5 * ring(edge, 0.011, blur);
#elif defined PISTONS
  vec3 q = cubic(n);
  float least = min(q.x, min(q.y, q.z)), most = max(q.x, max(q.y, q.z));
  return least > 0.3 ? -0.45 : most > 0.9 ? -0.15 : 0.35 * within(length(p - n * dot(p, n)) - 0.1, blur);
#elif defined PADS
  vec3 q = abs(p);
  return 0.45 * step(0.375, max(q.x, max(q.y, q.z)));
#elif defined VISOR
  return -0.75 * within(abs(p.z + 0.32) - 0.045, blur) + 0.6 * step(0.185, p.z);
#else
  return 0.0;
#endif
}
#endif
`;var v0=`// Draws modules, and with GLASS, OBSTACLE or DEPTH the other things that stand in cells.
// PLANES lists half the planes of a cell's sides, and OCCLUDERS the cells that can dim a module.
varying vec3 local, localNormal, outward, worldNormal, toEye, lampPoint;
varying float openness;
flat varying vec4 paint;
flat varying uint text;

#ifdef VERTEX
in vec3 position, normal, place;
in vec4 turn;
in uint style, glyphs, crowding;
uniform float scale, floorHeight;

vec3 turned(vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }

// How much of the sky is left, with each neighbour taken as a ball.
float skyShare(vec3 point) {
  float share = 1.0 - 0.4 * (1.0 - max(worldNormal.z, 0.0)) * max(1.0 - (point.z - floorHeight), 0.0);
#ifndef FACETS
  for (int i = 0; i < OCCLUDERS.length(); i++) {
    vec3 to = OCCLUDERS[i] - position;
    float squared = max(dot(to, to), 0.3);
    share *= 1.0 - float((crowding >> i) & 1u) * min(OCCLUSION * max(dot(normal, to), 0.0) * inversesqrt(squared) / squared, 0.7);
  }
#endif
  return share;
}

void main() {
  vec3 point = place + turned(position * scale);
  gl_Position = project(point);
#ifndef DEPTH
  local = position;
  outward = point - place;
  localNormal = normal;
  worldNormal = turned(normal);
  toEye = cameraPosition - point;
  lampPoint = inLampSpace(point, worldNormal);
  openness = skyShare(point);
  paint = vec4(vec3((uvec3(style) >> uvec3(16, 8, 0)) & 255u) / 255.0, (style >> 24) & 1u);
  text = glyphs;
#endif
}

#elif defined DEPTH
void main() { pixel = vec4(0); }

#else
uniform sampler2D atlas;
uniform float glow;

// The distance to the nearest edge of the cell.
float fromEdge() {
  float nearest = 9.0, second = 9.0;
  for (int i = 0; i < PLANES.length(); i++) {
    float gap = (1.0 - abs(dot(local, PLANES[i]))) / length(PLANES[i]);
    second = min(second, max(nearest, gap));
    nearest = min(nearest, gap);
  }
  return second;
}

// The place on the side that a point lies on, as seen from outside with z or else y up.
vec2 onFace() {
  vec3 n = abs(localNormal), way = sign(localNormal);
  if (n.z >= max(n.x, n.y)) return vec2(local.x * way.z, local.y);
  return vec2(n.x > n.y ? local.y * way.x : -local.x * way.y, local.z);
}

float inked(vec2 at, float blur) {
  float count = floor(log2(float(text) + 0.5) / 4.0) + 1.0, width = min(0.3, 0.72 / count);
  vec2 place = vec2(count / 2.0 - at.x / width, at.y / (2.0 * width) + 0.5);
  if (place.x < 0.0 || place.x >= count || abs(place.y - 0.5) > 0.5) return 0.0;
  float code = float((text >> (4 * int(place.x))) & 15u);
  return textureLod(atlas, vec2((code + 1.0 - fract(place.x)) / 16.0, place.y), log2(blur * 48.0 / width)).r;
}

vec3 lit(vec3 color, vec3 n, vec3 eye) {
#ifdef FACETS
  float lamp = lampShare(lampPoint, 1, 0.0);
#else
  float lamp = lampShare(lampPoint, 5, 0.0025);
#endif
  float facing = max(dot(n, eye), 0.0), key = max(dot(n, lampDirection), 0.0) * lamp;
  vec3 sky = mix(vec3(0.13, 0.12, 0.13), vec3(0.30, 0.33, 0.39), n.z * 0.5 + 0.5);
  vec3 light = (sky + 0.24 * facing) * openness + vec3(0.66, 0.62, 0.55) * key * (0.5 + 0.5 * openness);
  float gloss = pow(max(dot(n, normalize(lampDirection + eye)), 0.0), 48.0) * 0.22 * key;
  float grazing = (1.0 - facing) * (1.0 - facing);
  vec3 sheen = vec3(0.7, 0.8, 1) * (0.012 + 0.07 * grazing * grazing) * openness;
  return sqrt(color * color * light + gloss + sheen);
}

void main() {
  vec3 n = normalize(worldNormal), eye = normalize(toEye), color = paint.rgb;
  float blur = max(length(dFdx(local)), length(dFdy(local))), nearness = clamp(1.4 - blur * 5.0, 0.0, 1.0);
#ifdef GLASS
#ifdef ROUND
  float edge = pow(1.0 - abs(dot(n, eye)), 2.0);
#else
  float edge = within(fromEdge() - 0.012 * glow, blur) * max(nearness, 0.25);
#endif
  float shade = 0.8 + 0.2 * dot(n, lampDirection);
  pixel = vec4(mix(color * shade, vec3(1), 0.15 + 0.2 * edge), min(0.18 + 0.4 * edge * glow, 1.0));
#else
  vec2 face = onFace();
#ifdef OBSTACLE
  color *= 1.0 - 0.25 * nearness * within(abs(fract((face.x + face.y) * 3.0) - 0.5) / 4.2 - 0.06, blur);
#else
#ifdef ROUND
  vec2 badge = (mat3(viewMatrix) * outward).xy;
  float isFront = 1.0;
#ifdef FACETS
  n = normalize(outward);
#endif
#else
  vec2 badge = face;
  float isFront = step(0.9, length(localNormal * FRONTS));
#endif
  if (nearness > 0.0) {
    float mark = markings(local, localNormal, face, blur) * nearness * (text == 0u ? 1.0 : 0.4);
    color = mix(color, vec3(step(0.0, mark)), abs(mark));
  }
  if (paint.a > 0.0) {
    float crossed = within(max(abs(abs(badge.x) - abs(badge.y)) - 0.07, length(badge) - 0.34), blur) * isFront;
    color = mix(mix(color, vec3(0.13), 0.85), vec3(1, 0.25, 0.2), crossed);
  } else if (text != 0u) {
    color = mix(color, vec3(dot(color, vec3(0.3, 0.6, 0.1)) > 0.42 ? 0.04 : 1.0), inked(badge, blur) * isFront);
  }
#endif
#if defined FACETS && defined ROUND && !defined OBSTACLE
  color *= 1.0 - 0.8 * smoothstep(0.52, 0.68, length(local));
#elif defined FACETS
  color *= 1.0 - 0.45 * within(fromEdge() - 0.025, blur) * min(0.08 / blur, 1.0);
#endif
  pixel = vec4(lit(color, n, eye), 1);
#endif
}
#endif
`;var yT={software:{triangles:25e4,instances:2500},hardware:{triangles:8e6,instances:2e5}},ru=class{constructor(e,t,n){this.space=t;this.theatre=n;this.look=_0(e),this.hull=s0(t),this.shapes=this.look.shapes(t.size);let s=t.hides&&t.directions.length===6,r=Array.from({length:27},(u,f)=>[f%3-1,Math.floor(f/3)%3-1,Math.floor(f/9)-1]).filter(u=>u.filter(Boolean).length===2);this.occluders=s?[r,r]:t.neighbors;
let o=this.hull.map(({plane:u})=>u).filter(u=>u.dot(new B(1,10,100))>0),l=this.occluders[0].map(u=>t.center(u).sub(t.center([0,0,0]))),a=t.flatAxes.length>0?new B().setComponent(t.flatAxes[0],1):new B(1,1,1),c=(u,f)=>`const vec3 ${u}[${f.length}] = vec3[](${f.map(y0).join()});`;this.source=[c("PLANES",o),c("OCCLUDERS",l),`const vec3 FRONTS = ${y0(a)};`,`const float OCCLUSION = ${s?.5:.2};`,x0,v0].
join(`
`)}space;theatre;look;hull;shapes;occluders;floorHeight={value:0};atlas={value:i0()};source;shapeFor(e){let{triangles:t,instances:n}=yT[this.theatre.isSoftware?"software":"hardware"];if(!(e>n))return this.shapes.find(s=>(s.index?.count??0)/3*e<=t)}material(e,{scale:t=1,glow:n=1,...s}={}){let r=[...e,this.look.markings,...this.look.isRound?["ROUND"]:[]],{atlas:o,floorHeight:l}=this,a=hr(this.source,
{defines:Object.fromEntries(r.map(c=>[c,1])),uniforms:{...this.theatre.lamp.uniforms,atlas:o,floorHeight:l,scale:{value:t},glow:{value:n}},...s});return Object.assign(a.defaultAttributeValues,{turn:[0,0,0,1]}),a}};function y0(i){return`vec3(${[...i].map(e=>e.toFixed(6)).join()})`}var S0=`flat varying vec3 ends;
flat varying vec4 paint;
varying vec3 scaled;

#ifdef VERTEX
in vec3 position, other;
in vec4 color;
in vec2 radii;
uniform vec3 viewport; // width, height, and pixels to a CSS pixel

void main() {
  vec4 from = project(position), to = project(other);
  vec2 along = (to.xy / to.w - from.xy / from.w) * viewport.xy / 2.0;
  float span = length(along);
  along = span > 0.001 ? along / span : vec2(1, 0);
  ends = vec3(radii * viewport.z, span);
  paint = color;

  bool isEnd = (gl_VertexID & 2) != 0;
  vec2 corner = vec2(isEnd ? 1 : -1, (gl_VertexID & 1) * 2 - 1) * (max(ends.x, ends.y) + 3.0 * viewport.z);
  vec4 base = isEnd ? to : from;
  vec2 shift = along * corner.x + vec2(-along.y, along.x) * corner.y;
  scaled = vec3(corner + vec2(isEnd ? span : 0.0, 0), viewport.z);
  gl_Position = min(from.w, to.w) > 0.0 ? vec4(base.xy / base.w + shift * 2.0 / viewport.xy, 0, 1) : vec4(2, 2, 2, 1);
}
#else
void main() {
  float share = clamp(scaled.x / max(ends.z, 0.001), 0.0, 1.0);
  float outside = length(scaled.xy - vec2(share * ends.z, 0)) - mix(ends.x, ends.y, share);
#ifdef OUTLINE
  pixel = vec4(0.03, 0.04, 0.07, 0.8 * paint.a * clamp(1.5 * scaled.z + 0.5 - outside, 0.0, 1.0));
#else
  pixel = vec4(paint.rgb, paint.a * clamp(0.5 - outside, 0.0, 1.0));
#endif
}
#endif
`;var ou=class extends nn{meshes;constructor(e){super();let t={uniforms:{viewport:e},transparent:!0,depthTest:!1,side:fi,forceSinglePass:!0};this.meshes=[{OUTLINE:1},{}].map((n,s)=>{let r=new Cn(new jt,hr(S0,{...t,defines:n}));return r.frustumCulled=!1,r.renderOrder=10+s,r}),this.add(...this.meshes)}set(e,t){if(this.visible=e.length>0,!this.visible)return;let n=new jt,s=(r,o,l)=>{let a=new Float32Array(
e.length*4*o);e.forEach((c,u)=>{let f=l(c);for(let h=0;h<4;h++)a.set(f,(4*u+h)*o)}),n.setAttribute(r,new mn(a,o))};s("position",3,({from:r})=>r.clone().sub(t).toArray()),s("other",3,({to:r})=>r.clone().sub(t).toArray()),s("color",4,({color:r,opacity:o})=>[..._o(r),o??1]),s("radii",2,({radii:r})=>r),n.setIndex(e.flatMap((r,o)=>[0,2,1,1,2,3].map(l=>4*o+l))),this.meshes[0].geometry.dispose();for(let r of this.
meshes)r.geometry=n}};var[MT,bT,M0]=[0,1,2];function Ff(i){let e=2**Math.ceil(Math.log2(i.length+2))-1,t=new Int32Array(e+1).fill(-1),n=(s,r,o)=>{let l=Math.imul(s,2654435761)+Math.imul(r,2246822519)+Math.imul(o,3266489917);for(let a=(l^l>>>15)&e;;a=a+1&e){let c=t[a];if(c<0||i[c]===s&&i[c+1]===r&&i[c+2]===o)return a}};for(let s=0;s<i.length;s+=3)t[n(i[s],i[s+1],i[s+2])]=s;return(s,r,o)=>t[n(s,r,o)]>=0}function b0(i,e){
let t=[1/0,1/0,1/0],n=[-1/0,-1/0,-1/0];i.forEach((h,d)=>{t[d%3]=Math.min(t[d%3],h-2),n[d%3]=Math.max(n[d%3],h+2)});let[s,r,o]=n.map((h,d)=>h-t[d]+1),l=s*r;if(!e.hides||i.length===0||l*o>6e6)return Ff(i);let a=(h,d,p)=>h-t[0]+(d-t[1])*s+(p-t[2])*l,c=new Uint8Array(l*o);for(let h=0;h<i.length;h+=3)c[a(i[h],i[h+1],i[h+2])]=bT;let u=e.neighbors.map(h=>h.map(([d,p,S])=>d+p*s+S*l)),f=[0];for(let h=f.pop();h!==
void 0;h=f.pop())for(let d of u[Math.floor(h/l)+t[2]&1])c[h+d]===MT&&(c[h+d]=M0,f.push(h+d));return(h,d,p)=>c[a(h,d,p)]!==M0}function Ta(i,e,t){let n=e.length/3,s=new na;s.instanceCount=n,s.setIndex(i.index?.clone()??null);for(let r of["position","normal"])s.setAttribute(r,i.attributes[r].clone());s.setAttribute("place",new Zi(e,3)),s.setAttribute("crowding",new Zi(t??new Uint32Array(n),1));for(let r of["style","glyphs"])s.setAttribute(r,new Zi(new Uint32Array(n),1));return s.boundingSphere=new Hn,{geometry:s,owners:new Uint32Array(
n).map((r,o)=>o)}}function au(i,e,t,n){let s=Ff(i),r=new Uint32Array(i.length/3).map((o,l)=>{let[a,c,u]=[i[3*l],i[3*l+1],i[3*l+2]];return t.occluders[u&1].reduce((f,h,d)=>f|+s(a+h[0],c+h[1],u+h[2])<<d,0)});return Ta(e,T0(i,t,n),r)}function pr(i,e,t){let{hull:n,space:s}=e,r=b0(i,s),o=[],l=0;for(let g=0;g<i.length/3;g++){let _=s.neighbors[i[3*g+2]&1];for(let v=0;v<n.length;v++){let E=_.at(v);E&&r(i[3*
g]+E[0],i[3*g+1]+E[1],i[3*g+2]+E[2])||(o.push(g,v),l+=n[v].corners.length)}}let a=T0(i,e,t),c=n.map(({plane:g})=>g.clone().normalize()),[u,f,h]=[0,1,2].map(()=>new Float32Array(3*l)),d=new Uint32Array(l),p=new Uint32Array(3*(l-o.length));for(let g=0,_=0,v=0;g<o.length;g+=2){let[E,M,C]=[o[g],o[g+1],_];for(let y of n[M].corners){y.toArray(u,3*_),c[M].toArray(f,3*_);for(let m=0;m<3;m++)h[3*_+m]=a[3*E+
m];_>=C+2&&(p[v++]=C,p[v++]=_-1,p[v++]=_),d[_++]=E}}let S=new jt().setIndex(new mn(p,1));for(let[g,_]of Object.entries({position:u,normal:f,place:h}))S.setAttribute(g,new mn(_,3));for(let g of["style","glyphs"])S.setAttribute(g,new mn(new Uint32Array(l),1));return S.boundingSphere=new Hn,{geometry:S,owners:d}}function w0({geometry:i,owners:e},t,n){let s=i.attributes[t];for(let r=0;r<e.length;r++)s.
array[r]=r>0&&e[r]===e[r-1]?s.array[r-1]:n(e[r]);s.needsUpdate=!0}function T0(i,{space:e},t){let n=new Float32Array(i.length),s=new B;for(let r=0;r<i.length/3;r++)e.center(i,r,s).sub(t).toArray(n,3*r);return n}var Ci=class extends nn{constructor(t=0){super();this.order=t}order;batch=null;show(t,...n){if(this.batch?.geometry.dispose(),this.batch=t?.owners.length?t:null,this.clear(),!!this.batch)for(let[s,r]of n.entries()){let o=new Cn(this.batch.geometry,r);o.frustumCulled=!1,o.renderOrder=this.order+s,this.order===0&&o.layers.enable(Ef),this.add(o)}}fill(t,n){this.batch&&w0(this.batch,t,n)}};var[A0,wT,E0,R0,TT]=[8255999,7073960,16743110,16777215,7124735],lu=class extends nn{constructor(t,n){super();this.kit=t;this.glass=t.material(["GLASS","FACETS"],{scale:1.08,glow:3.5,transparent:!0,depthTest:!1}),this.strokes=new ou(n.viewport),this.add(...this.halos,this.strokes)}kit;vacancy=null;story=null;cause=-1;flights=[];slice=null;halos=[new Ci(5),new Ci(5)];glass;strokes;update(t,n,s,r){let{
space:o}=this.kit;this.halo(this.halos[0],t,A0,r),this.halo(this.halos[1],this.vacancy&&o.center(this.vacancy),wT,r),this.strokes.set([...this.outline(s),...this.comets(n),...this.chain()],r)}halo(t,n,s,r){let{kit:o}=this;if(t.visible=n!==null,!n)return;let l=n.clone().sub(r),a=o.look.isRound?Ta(o.shapes[0],new Float32Array(l)):pr(new Int32Array(3),o,o.space.center([0,0,0]).sub(l));t.show(a,this.glass),
t.fill("style",()=>s)}chain(){if(!this.story)return[];let{causes:t,skipped:n,skipped_at:s}=this.story,r=t.map(({cell:a})=>this.kit.space.center(a)),o=r.slice(1).map((a,c)=>{let u=n>0&&c+1===s?.3:1;return{from:r[c],to:a,radii:[1,2.6],color:E0,opacity:u}}),l=(a,c,u)=>a in r?[{from:r[a],to:r[a],radii:[c,c],color:u}]:[];return[...o,...l(0,6,E0),...l(r.length-1,5,A0),...l(this.cause,7,R0)]}comets(t){let{
space:n}=this.kit,s=this.flights.length>300?1.8:3.2;return this.flights.map(({from:r,to:o,departs:l,arrives:a})=>{let c=ri.clamp((t-l)/(a-l)||0,0,1),u=f=>n.center(r).lerp(n.center(o),f);return{from:u(.6*c),to:u(.4+.6*c),radii:[.3,s],color:R0}})}outline(t){if(!this.slice)return[];let{axis:n,position:s}=this.slice,{min:r,max:o}=t.clone().expandByScalar(.5),l=[[r,r],[o,r],[o,o],[r,o]].map(a=>{let c=new B().
setComponent(n,s);for(let[u,f]of a.entries())c.setComponent((n+1+u)%3,f.getComponent((n+1+u)%3));return c});return l.map((a,c)=>({from:a,to:l[(c+1)%4],radii:[.6,.6],color:TT,opacity:.5}))}};var cu=class{bodies=[];cells=[];styles=[];trips=new Map;numbers=new Map;slots=new Map;slotOf(e){return this.slots.get(e)}cellAt(e){return[this.cells[3*e],this.cells[3*e+1],this.cells[3*e+2]]}apply({isWhole:e,hidden:t,shown:n,painted:s,trips:r,numbers:o}){let l=e||t.length>0||r.length>0;e&&this.clear();for(let a of t)this.remove(a);n.bodies.forEach((a,c)=>{let u=this.slots.get(a)??this.bodies.push(
a)-1;this.slots.set(a,u);for(let f=0;f<3;f++)l||=this.cells[3*u+f]!==n.cells[3*c+f],this.cells[3*u+f]=n.cells[3*c+f];this.styles[u]=n.styles[c],this.numbers.delete(a),this.trips.delete(a)&&(l=!0)}),s.bodies.forEach((a,c)=>{let u=this.slots.get(a);u!==void 0&&(this.styles[u]=this.styles[u]&-16777216|s.colors[c])});for(let a of r)this.trips.set(a.body,a);for(let{body:a,number:c}of o)this.numbers.set(
a,c);return l}clear(){for(let e of[this.bodies,this.cells,this.styles])e.length=0;for(let e of[this.slots,this.trips,this.numbers])e.clear()}remove(e){let t=this.slots.get(e);if(t===void 0)return;let n=this.bodies.length-1;this.slots.set(this.bodies[n],t);for(let[s,r]of[[this.bodies,1],[this.styles,1],[this.cells,3]])s.copyWithin(t*r,n*r),s.length-=r;for(let s of[this.slots,this.trips,this.numbers])
s.delete(e)}};var uu=class extends nn{constructor(t,n){super();this.kit=t;this.paths=n;this.add(this.standing,this.moving),this.materials={shapes:t.material([]),facets:t.material(["FACETS"])}}kit;paths;roster=new cu;bounds=new gn;isStale=!1;isRestyled=!1;hadNumbers=!1;standing=new Ci;moving=new Ci;standingSlots=[];time=0;materials;apply(t){let{roster:n,bounds:s}=this;if(this.isRestyled||=t.shown.bodies.length+t.
painted.bodies.length>0,!n.apply(t))return;this.isStale=!0;let r=new B;s.makeEmpty();for(let o of n.bodies.keys())s.expandByPoint(this.kit.space.center(n.cells,o,r));for(let{to:o}of n.trips.values())s.expandByPoint(this.kit.space.center(o))}update(t,n){let{roster:s,isStale:r}=this,o=r||s.trips.size>0&&t!==this.time;return this.time=t,r&&this.placeStanding(n),(r||this.isRestyled)&&this.style(this.standing,
this.standingSlots),(o||this.isRestyled)&&this.placeMoving(n),this.isStale=!1,this.isRestyled=!1,this.hadNumbers=s.numbers.size>0,o}centerOf(t,n=new B,s=new kn){let{space:r}=this.kit;r.center(this.roster.cells,t,n);let o=this.roster.trips.get(this.roster.bodies[t]);if(!o)return n;let l=ri.clamp((this.time-o.start)/(o.end-o.start)||0,0,1),a=this.paths[o.path];if(!a)return n.lerp(r.center(o.to),l);let c=l*
(a.length-1),u=Math.min(Math.floor(c),a.length-2),[f,h]=[a[u],a[u+1]];return s.fromArray(f.turn).slerp(new kn(...h.turn),c-u),n.add(r.scaled(f.offset).lerp(r.scaled(h.offset),c-u))}pick(t){let{hull:n,look:s,space:r}=this.kit,[o,l,a]=[new B,t.clone(),new Hn(new B,.5)],c=s.isRound&&this.kit.shapeFor(this.roster.bodies.length),[u,f]=[r.size.lengthSq()/2,new kn],h={slot:-1,distance:1/0};for(let E of this.
roster.bodies.keys()){if(t.distanceSqToPoint(this.centerOf(E,o,f))>u)continue;l.origin.subVectors(t.origin,o);let M=c?l.intersectSphere(a,o)?.distanceTo(l.origin):r0(l,n);M!==void 0&&M<h.distance&&(h={slot:E,distance:M})}let{slot:d,distance:p}=h;if(d<0)return null;let S=t.at(p,o).sub(this.centerOf(d)),g=r.directions.map((E,M)=>n[M].plane.dot(S)),[_,v]=[this.roster.bodies[d],this.roster.cellAt(d)];
return{body:_,cell:v,color:this.roster.styles[d]&16777215,number:this.roster.numbers.get(_)??null,facing:r.neighbor(v,g.indexOf(Math.max(...g)))}}placeStanding(t){let{roster:n,kit:s}=this,r=[...n.bodies.keys()].filter(a=>!n.trips.has(n.bodies[a])),o=new Int32Array(3*r.length).map((a,c)=>n.cells[3*r[Math.floor(c/3)]+c%3]),l=s.shapeFor(n.bodies.length);l?this.standing.show(au(o,l,s,t),this.materials.
shapes):this.standing.show(pr(o,s,t),this.materials.facets),this.standingSlots=r}placeMoving(t){let{roster:n,kit:s}=this,r=[...n.trips.keys()].flatMap(f=>n.slotOf(f)??[]),[o,l]=[new Float32Array(3*r.length),new Float32Array(4*r.length)],[a,c]=[new B,new kn];r.forEach((f,h)=>{this.centerOf(f,a,c.identity()).sub(t).toArray(o,3*h),c.toArray(l,4*h)});let u=Ta(s.shapeFor(n.bodies.length)??s.shapes[s.shapes.
length-1],o);u.geometry.setAttribute("turn",new Zi(l,4)),this.moving.show(u,this.materials.shapes),this.style(this.moving,r)}style(t,n){let{styles:s,numbers:r,bodies:o}=this.roster;t.fill("style",l=>s[n[l]]),!(r.size===0&&!this.hadNumbers)&&t.fill("glyphs",l=>{let a=r.get(o[n[l]]);return a===void 0?0:n0(a)})}};var C0={cells:new Int32Array,colors:new Uint32Array},AT=10336232,hu=class extends nn{constructor(t){super();this.kit=t;this.add(this.ghosts,this.obstacles),this.stone=t.material(["FACETS","OBSTACLE"]);let n=o=>[t.material(["DEPTH"],{scale:o,transparent:!0,colorWrite:!1}),t.material(["GLASS","FACETS"],{scale:o,transparent:!0,depthWrite:!1})],{isRound:s,fill:r=.88}=t.look;this.glass={shapes:n(.88),facets:n(
s?.66:r)}}kit;ghosts=new Ci(1);bounds=new gn;isStale=!1;obstacles=new Ci;tiles={ghosts:C0,obstacles:C0};stone;glass;apply({ghosts:t,obstacles:n}){!t&&!n||(this.tiles={ghosts:t??this.tiles.ghosts,obstacles:n??this.tiles.obstacles},this.isStale=!0,this.bounds.setFromPoints([...this.centers()]))}*centers(){for(let{cells:t}of Object.values(this.tiles))for(let n=0;n<t.length/3;n++)yield this.kit.space.
center(t,n)}rebuild(t){let{kit:n}=this,{ghosts:s,obstacles:r}=this.tiles,o=n.look.isRound&&n.shapeFor(2*s.colors.length);o?this.ghosts.show(au(s.cells,o,n,t),...this.glass.shapes):this.ghosts.show(pr(s.cells,n,t),...this.glass.facets),this.ghosts.fill("style",l=>s.colors[l]||AT),this.obstacles.show(pr(r.cells,n,t),this.stone),this.obstacles.fill("style",l=>r.colors[l]),this.isStale=!1}};var fu=class{unit;size;neighbors;directions;flatAxes;hides;ground;origin;oddShift;axes;constructor({lattice:e,low:t,high:n}){this.unit=e.size[0],this.size=this.scaled(e.size),this.origin=this.scaled(e.origin),this.oddShift=this.scaled(e.odd_shift),this.axes=e.axes.map(s=>this.scaled(s)),this.neighbors=e.neighbors,this.hides=e.hides,this.directions=e.neighbors[0].map(s=>this.center(s).sub(this.origin)),
this.flatAxes=[0,1,2].filter(s=>e.neighbors[0].every(r=>r[s]===0)),this.ground=this.groundOf(new gn(this.scaled(t),this.scaled(n)))}scaled(e){return new B(...e).divideScalar(this.unit)}center(e,t=0,n=new B){let s=e[3*t+2];return n.copy(this.origin).addScaledVector(this.axes[0],e[3*t]).addScaledVector(this.axes[1],e[3*t+1]).addScaledVector(this.axes[2],s).addScaledVector(this.oddShift,s&1)}neighbor([
e,t,n],s){let r=this.neighbors[n&1][s];return[e+r[0],t+r[1],n+r[2]]}groundOf(e){let[t,n]=this.axes,s=n.x!==0,r=s?this.origin:e.min,o=new Ke(t.x,n.x,r.x,0,Math.min(n.y,1),r.y,0,0,1).invert();return{room:e,toLines:o,hasDiagonals:s}}};var P0=250,du=class{root=new nn;bounds=new gn;space;kit;ground;modules;scenery;marks;shadowMaterial;extent;selected=null;clock={time:0,rate:0,arrived:0};anchor=new B(NaN);constructor({stage:e,bounds:t},n){this.space=new fu(e),this.kit=new ru(e.look,this.space,n),this.ground=this.space.ground,this.modules=new uu(this.kit,e.paths??[]),this.scenery=new hu(this.kit),this.marks=new lu(this.kit,n),this.
shadowMaterial=this.kit.material(["DEPTH"],{colorWrite:!1}),this.extent=new gn(this.space.scaled(t[0]),this.space.scaled(t[1])),this.root.add(this.modules,this.scenery,this.marks)}apply(e){let{bounds:t,space:n}=this;this.modules.apply(e),this.scenery.apply(e),this.clock={time:e.time,rate:e.rate,arrived:performance.now()},t.copy(this.modules.bounds).union(this.scenery.bounds),t.isEmpty()?t.expandByPoint(
n.center([0,0,0])):this.extent.union(t.expandByVector(n.size.clone().multiplyScalar(.5)))}prepare(e,t){let{modules:n,scenery:s,marks:r,clock:o}=this;e.equals(this.anchor)||(this.anchor.copy(e),this.kit.floorHeight.value=this.ground.room.min.z-e.z,n.isStale=!0,s.isStale=!0);let l=Math.min(t-o.arrived,P0),a=o.time+o.rate*l/1e3,c=n.update(a,e)||s.isStale;s.isStale&&s.rebuild(e),r.update(this.selectedCenter(),
a,this.extent,e);let u=n.roster.trips.size+r.flights.length>0;return{isReshaped:c,isAnimated:u&&o.rate>0&&l<P0}}selectedCenter(){if(!this.selected)return null;let e=this.modules.roster.slotOf(this.selected.body);return e===void 0?this.space.center(this.selected.cell):this.modules.centerOf(e)}};var Of=3e3;function*I0({modules:i}){for(let e of i.roster.bodies.keys())yield i.centerOf(e)}function L0(i,e,{camera:t}){let{orbit:n}=i;if(t&&t.distance>0){n.adopt(t,e.space.unit);let s=i.projector();for(let r of I0(e))if(s(r)&&Math.max(n.distance,r.distanceTo(n.target))<Of)return}Object.assign(n,e.kit.look.bearing,{angle:new fr().angle}),Bf(i,e)}function Bf({orbit:i,aspect:e},t){let n=[...I0(t),...t.
scenery.centers()],s=t.bounds.getSize(new B).length();s>Of/2&&n.length<s*10&&(n=n.filter(r=>r.distanceTo(n[0])<Of/30)),i.frame(n.length>0?n:[t.extent.min,t.extent.max],e)}function D0({lamp:i,orbit:e},{spotlight:t}){let n=t&&t.distance>0;i.azimuth=n?t.azimuth:e.azimuth-38,i.elevation=n?t.elevation:48}function N0({lamp:i},{extent:e,space:t},{spotlight:n}){let{azimuth:s,elevation:r}=i;if(n&&n.distance>
0)return{...n,azimuth:s,elevation:r};let o=Object.assign(new fr,{azimuth:s,elevation:r});return o.frame([e.min,e.max],1),o.describe(t.unit)}var ET=["Delete","Tap","Roll clockwise","Roll counter-clockwise"],pu=class{constructor(e,t,n){this.hello=e;this.session=t;this.theatre=n;this.ensemble=new du(e,n);let s=new eu(t,n,this.ensemble),{ghosts:r}=this.ensemble.scenery;this.overlay=s.element,this.actions=[{name:"Cutting plane",icon:"cut",keys:["c"],isOn:()=>s.isOn,run:()=>s.toggle()},{name:"Messages in flight",icon:"mail",keys:["m"],isOn:()=>this.
showsFlights,obstacle:()=>e.no_rerun,run:()=>this.toggleFlights()},{name:"Target",icon:"ghost",keys:["t"],isOn:()=>r.visible,run:()=>this.change(()=>Object.assign(r,{visible:!r.visible}))}],this.follow()}hello;session;theatre;noun="module";actions;overlay;ensemble;showsFlights=!1;select(e){this.choose(this.hitBy(e))}menuAt(e){let t=this.hitBy(e);return t?(this.choose(t),()=>this.menuOf(t)):null}center(){
let e=this.ensemble.selectedCenter();this.change(()=>e?this.theatre.orbit.glideTo(e):Bf(this.theatre,this.ensemble))}point(e){this.mark({cause:e})}view(){let{theatre:e,ensemble:t}=this;return{camera:e.orbit.describe(t.space.unit),spotlight:N0(e,t,this.hello.stage.view)}}follow(){let{session:e,theatre:t,ensemble:n}=this,s=!0;e.on("frame",r=>{n.apply(r),s&&(s=!1,t.present(n),L0(t,n,this.hello.stage.
view),D0(t,this.hello.stage.view))}),e.on("selection",({robot:r})=>this.change(()=>Object.assign(n,{selected:r}))),e.on("story",r=>this.mark({story:r?.story??null,cause:-1})),e.on("flights",({flights:r})=>this.showsFlights&&this.mark({flights:r}))}change(e){e(),this.theatre.invalidate()}mark(e){this.change(()=>Object.assign(this.ensemble.marks,e))}toggleFlights(){this.showsFlights=!this.showsFlights,
this.session.send({type:"flights",show:this.showsFlights}),this.mark({flights:[]})}hitBy(e){return this.ensemble.modules.pick(this.theatre.rayAt(e))}choose(e){this.change(()=>Object.assign(this.ensemble,{selected:e})),this.session.send({type:"select",body:e?.body}),e&&!this.session.isConnected&&this.session.notify(`The module at ${e.cell.join(",")}.`)}menuOf({body:e,facing:t}){let{robot:n}=this.session,
s=(c,u="",f="")=>({name:c,obstacle:f,run:()=>this.session.send({type:"command",line:u})});if(n?.body!==e||!n.details)return["Add on this face",...ET].map(c=>s(c,"",n?.no_details||"one moment"));let{ports:r,actions:o}=n.details,l=r.findLast(({cell:c})=>RT(c,t)),a=o[0].obstacle||"that cell is taken, or outside the grid";return[{...s("Add on this face",l?.add,l?.add?"":a),preview:c=>this.mark({vacancy:c?
t:null})},...o.map(({name:c,command:u,obstacle:f})=>s(c,c==="Tap"&&l?.tap||u,f))]}};function RT(i,e){return i.every((t,n)=>t===e[n])}var kf=new Qc;try{new Kc(kf,(i,e)=>new pu(i,kf,e.theatre)),kf.open()}catch(i){document.body.replaceChildren(pe("p",{className:"banner",role:"alert"},`The viewer needs WebGL 2. Turn on hardware acceleration, or use --record and myriad export. (${i})`))}
