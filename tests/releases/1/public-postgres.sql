--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.accounts (
    profile_id bigint NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id bigint NOT NULL,
    public_id character varying(16) NOT NULL,
    profile_id bigint NOT NULL,
    source character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    start_fen text,
    moves text NOT NULL,
    half_moves integer NOT NULL,
    white text NOT NULL,
    black text NOT NULL,
    color character varying(5),
    level character varying(16),
    result character varying(5),
    reason character varying(32),
    played_on date,
    pdn text,
    fingerprint character varying(64),
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone
);


--
-- Name: games_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.games_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: games_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.games_id_seq OWNED BY public.games.id;


--
-- Name: library_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library_entries (
    game_id bigint NOT NULL,
    profile_id bigint NOT NULL,
    deleted boolean NOT NULL,
    source character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    result character varying(5),
    first_day date,
    last_day date,
    players text NOT NULL,
    date text NOT NULL,
    event text NOT NULL,
    last_fen text NOT NULL
);


--
-- Name: library_phases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library_phases (
    owner_id bigint NOT NULL,
    phase integer NOT NULL,
    game_id bigint NOT NULL,
    positions text NOT NULL
);


--
-- Name: mistakes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mistakes (
    profile_id bigint NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    fen text NOT NULL,
    solution text NOT NULL,
    themes text NOT NULL,
    played text,
    game character varying(16),
    due_at timestamp with time zone NOT NULL,
    state integer NOT NULL,
    stability double precision,
    difficulty double precision,
    reviewed_at timestamp with time zone
);


--
-- Name: player_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.player_ratings (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    rated_at timestamp with time zone NOT NULL
);


--
-- Name: plays; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plays (
    id character varying(16) NOT NULL,
    profile_id bigint NOT NULL,
    guest_id bigint,
    version integer NOT NULL,
    state text NOT NULL,
    over boolean NOT NULL,
    due_at timestamp with time zone,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: profiles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profiles (
    id bigint NOT NULL,
    name character varying(40),
    local boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: profiles_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.profiles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: profiles_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.profiles_id_seq OWNED BY public.profiles.id;


--
-- Name: puzzle_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_ratings (
    variant character varying(32) NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL
);


--
-- Name: puzzle_results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_results (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    solved boolean NOT NULL,
    finished boolean NOT NULL,
    themes text NOT NULL,
    rating integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: rates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rates (
    key character varying(64) NOT NULL,
    full_at double precision NOT NULL
);


--
-- Name: reviewed_moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviewed_moves (
    game_id bigint NOT NULL,
    number integer NOT NULL,
    verdict text NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token_hash character varying(64) NOT NULL,
    profile_id bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: solved_exercises; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.solved_exercises (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    step character varying(64) NOT NULL,
    exercise character varying(16) NOT NULL,
    solved_at timestamp with time zone NOT NULL
);


--
-- Name: games id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games ALTER COLUMN id SET DEFAULT nextval('public.games_id_seq'::regclass);


--
-- Name: profiles id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles ALTER COLUMN id SET DEFAULT nextval('public.profiles_id_seq'::regclass);


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.accounts (profile_id, name_key, password_hash, created_at) FROM stdin;
1	ученица	$argon2id$v=19$m=19456,t=2,p=1$lwbLE3A/e6jzrIcuiTLwqg$4We6fTcIqVCEj4zCVR376ZPIV2glEzRclAJpHF0opKc	2026-12-25 13:38:48.412307+00
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0006
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (id, public_id, profile_id, source, variant, start_fen, moves, half_moves, white, black, color, level, result, reason, played_on, pdn, fingerprint, created_at, updated_at, deleted_at) FROM stdin;
1	w3qm8gehy7fn9k	1	computer	international	\N	32-27 20-24 38-32 14-20 27-22 18x27x38x29 34x23x14x25 12-18 31-26 13-19 39-34 17-21 26x17 11x22 42-38 7-11 44-39 10-14 37-32 11-17 49-44 2-7 34-29 24x33x42 47x38 6-11 39-34 8-13 25-20 15x24 38-33 22-27 32x21x12x23 19x28x39x30 43-39 11-17 48-43 14-19 36-31 1-6 43-38 6-11 39-33 13-18 33-29 24x33x42 35x24x13x22 17x28 40-34 11-17 31-26 7-12 26-21 17x26 34-29 12-17 44-40 9-13 41-36 3-9 29-23 28x19 46-41 26-31 36x27 5-10 40-35 10-14 45-40 13-18 27-21 16x27 50-44 18-22 40-34 17-21 44-40 19-23 41-36 27-32 36-31 23-28 35-30 21-26 30-25 26x37 34-30 37-41 30-24 32-37 24-20 9-13 20x9x18x27 41-46 27-22 28x17 25-20 46-41 40-35 41-46 35-30 46-41 20-14 41-36 14-10 4x15 30-25 36-18 25-20 15x24	110	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:38:48.498976+00	2026-12-25 13:38:52.422359+00	\N
17	rgjuuu8qstb66m	1	local	russian	\N	g3-h4 h6-g5 h2-g3	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:39:09.550311+00	2026-12-25 13:39:10.431104+00	\N
16	uhvsp7vujdsej3	1	local	russian	\N	c3-d4 b6-a5 g3-f4 d6-e5 f4:d6 c7:e5:c3 b2:d4 b8-c7 h2-g3 c7-d6 d4-c5 d6:b4 a3:c5 h6-g5 c1-b2 g5-f4 e3:g5 f6:h4 b2-a3 g7-f6 c5-b6 a5:c7 a1-b2 e7-d6 f2-e3 h4:f2:d4 a3-b4 d4-e3 d2:f4 f8-g7 f4-g5 f6:h4 e1-d2 a7-b6 b4-c5 d6:b4 d2-c3 b4:d2 g1-h2 b6-a5 b2-a3 d8-e7 a3-b4 a5:c3 h2-g3 h4:f2	46	Ученица	Ученица	\N	\N	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:39:07.520959+00	2026-12-25 13:39:09.460801+00	\N
14	534b8f8wyf9jcv	1	computer	russian	\N	c3-d4 h6-g5 b2-c3 g5-h4 g3-f4 f6-e5 d4:f6 g7:e5:g3	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:06.424476+00	2026-12-25 13:39:06.955195+00	\N
6	k447fthvw2fchj	1	local	international	\N	35-30 19-24 30x19 14x23 32-28 23x32 38x27 13-19 34-29 18-23 29x18 12x23 40-34 20-24 42-38 8-12 48-42 9-13 38-32 24-29 33x24 19x30 34x25 17-22 27x18x9 4x13 25-20 15x24 45-40 13-19 43-38 12-17 50-45 3-9 32-27 17-22 27x18x29x20 2-8 31-27 16-21 27x16 10-15 40-34 15x24 45-40 9-14 39-33 11-17 44-39 17-22 40-35 24-30 35x24x13x2x11 6x17 38-32 5-10 37-31 14-19 33-29 1-6 34-30 19-24 29x20 22-27 32x21x12 10-14 20x9 6-11 16x7	69	Ученица	Ученица	\N	\N	white	no-pieces	2026-12-25	\N	\N	2026-12-25 13:38:53.382388+00	2026-12-25 13:38:57.770831+00	\N
15	exgbqzctvbdacv	1	computer	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	h6-g5 g1-f2 g5-f4	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:07.07434+00	2026-12-25 13:39:07.167294+00	\N
11	g493rbp5s2tb9z	1	computer	russian	\N	a3-b4 d6-c5 b4:d6 e7:c5 e3-f4 c7-d6 f4-e5 d6:f4 g3:e5 f6:d4 c3:e5 c5-b4 d2-c3 b4:d2 c1:e3 h6-g5 e3-d4 d8-e7 f2-e3 g5-f4 e3:g5 g7-h6 e5-f6 h6:f4 f6:d8:a5 b8-c7 a5:d8 f4-e3 d4:f2 f8-g7 b2-c3 g7-f6 d8:g5 a7-b6 g5-h4 b6-c5 a1-b2 c5-d4 c3:e5 h8-g7 b2-a3 g7-h6 e1-d2 h6-g5 h4:e7	45	Ученица		white	novice	white	no-pieces	2026-12-25	\N	\N	2026-12-25 13:39:03.964535+00	2026-12-25 13:39:05.88249+00	\N
4	xpm32y272jqmj7	1	computer	international	\N	32-28 18-23 34-29 23x34 40x29 12-18 39-34 17-21	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:52.813257+00	2026-12-25 13:38:52.982835+00	\N
5	86n3kawg76d76e	1	computer	international	B:W31,32,33,K46:B17,18,19	17-21 46-37 19-24	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:53.095546+00	2026-12-25 13:38:53.178657+00	\N
2	pw4cnvvca2etm9	1	computer	international	\N	35-30 19-23 33-28 23-29 34x23 18x29 30-25	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:38:52.469155+00	2026-12-25 13:38:53.219421+00	\N
3	y5nuhxzzrqp5ap	1	computer	international	W:WK46,K47:BK1,K2	47-20 1-45	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:38:52.716059+00	2026-12-25 13:38:53.318991+00	\N
12	2reaesg39h5t7n	1	computer	russian	\N	e3-d4 d6-e5 f2-e3 b6-c5 d4:b6 a7:c5 g1-f2	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:39:05.978193+00	2026-12-25 13:39:07.221863+00	\N
13	6q5bjkabcsvvhq	1	computer	russian	W:WKa1,Kc1:BKb8,Kd8	a1-b2 d8-c7	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:39:06.312713+00	2026-12-25 13:39:07.460428+00	\N
9	2bynxb2syd5f64	1	local	international	\N	34-30 16-21 31-27 18-22	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:58.248351+00	2026-12-25 13:38:58.48906+00	\N
10	hvry7c65w7pyrx	1	local	international	B:W31,32,33,K46:B17,18,19	19-23	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:58.67538+00	2026-12-25 13:38:58.670178+00	\N
7	342phr5vc53rrh	1	local	international	\N	31-26 20-25 36-31	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:38:57.890668+00	2026-12-25 13:38:58.754139+00	\N
8	b5p454qpnk9gjz	1	local	international	W:WK46,K47:BK1,K2	47-36	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:38:58.125131+00	2026-12-25 13:38:58.784698+00	\N
18	qjzvn9377j373z	1	local	russian	W:WKa1,Kc1:BKb8,Kd8	c1-g5	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:39:09.788273+00	2026-12-25 13:39:10.451124+00	\N
21	zda4es899sjyja	1	computer	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:16.975033+00	2026-12-25 13:39:16.970075+00	\N
22	nft85um3jjb8xg	1	computer	russian	\N	c3-d4 b6-a5	2	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:18.805987+00	2026-12-25 13:39:19.0388+00	\N
23	tkm7q4qyyvcyx8	1	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:39:19.71673+00	2026-12-25 13:39:19.71673+00	\N
19	qq4jh8dhft83yg	1	local	russian	\N	g3-f4 f6-e5 e3-d4 e5:g3	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:09.974767+00	2026-12-25 13:39:10.203317+00	\N
20	g8x28565ha4nrw	1	local	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	d8-e7	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:10.368853+00	2026-12-25 13:39:10.363759+00	\N
24	4a9a7hw83dr37v	1	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:39:19.71673+00	2026-12-25 13:39:19.71673+00	\N
25	zedv3pzq3j78c5	1	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:39:19.71673+00	2026-12-25 13:39:19.71673+00	\N
26	rd9yw8x4kahv25	1	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:39:19.71673+00	2026-12-25 13:39:19.71673+00	\N
27	nr2yy55ahw44wt	1	analysis	russian	\N	e3-f4 b6-a5 f2-e3	3			\N	\N	\N	\N	\N	[Event "Разбор"]\n[GameType "25"]\n\n1. e3-f4 {Чистовик} b6-a5 (1... f6-e5 {Острее}) 2. f2-e3 *\n	f9361dcfbe8495cbfd01c6792912a90d	2026-12-25 13:39:20.276257+00	2026-12-25 13:39:20.303424+00	\N
29	cycgbbts8wzqjg	2	computer	brazilian	\N	a3-b4 f6-g5 g3-f4 d6-c5	4			white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:21.692206+00	2026-12-25 13:39:21.786517+00	\N
28	sb2a5phfdjd38m	1	computer	international	\N	35-30 17-21 33-29 12-17	4	Ученица		white	novice	black	resignation	2026-12-25	\N	\N	2026-12-25 13:39:20.371428+00	2026-12-25 13:39:20.502159+00	2026-12-25 13:39:21.569308+00
30	v6wfpwnmbxsaxe	2	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:39:22.162551+00	2026-12-25 13:39:22.162551+00	\N
31	4bydpd2kw3qb78	2	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:39:22.162551+00	2026-12-25 13:39:22.162551+00	\N
32	atakvwsgyk6jsg	2	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:39:22.162551+00	2026-12-25 13:39:22.162551+00	\N
33	3gn6kugypd4znz	2	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:39:22.162551+00	2026-12-25 13:39:22.162551+00	\N
34	chvd2ufkdpwpwm	1	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4 f2-e3	3	Ученица		white	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:39:22.237818+00	2026-12-25 13:39:22.346021+00	\N
35	chvd2ufkdpwpwm	2	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4 f2-e3	3	Ученица		black	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:39:22.250251+00	2026-12-25 13:39:22.346021+00	\N
36	gbmxa4fkec6hyk	1	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1		Ученица	black	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:22.431428+00	2026-12-25 13:39:22.429831+00	\N
37	gbmxa4fkec6hyk	2	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1		Ученица	white	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:22.444023+00	2026-12-25 13:39:22.429831+00	\N
39	tbubpsp3yzdx54	1	friend	international	\N	31-26 16-21	2		Ученица	black	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:39:24.566099+00	2026-12-25 13:39:24.651678+00	\N
38	tbubpsp3yzdx54	2	friend	international	\N	31-26 16-21	2		Ученица	white	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:39:24.557437+00	2026-12-25 13:39:24.651678+00	2026-12-25 13:39:25.267778+00
44	hfbrp83729v89n	5	computer	international	\N	31-26 17-21	2			white	master	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:26.054064+00	2026-12-25 13:39:27.078181+00	\N
41	jg6fj9fceafh5f	1	friend	russian	\N	a3-b4 b6-a5 b4-c5	3		Ученица	black	\N	black	resignation	2026-12-25	\N	\N	2026-12-25 13:39:25.485424+00	2026-12-25 13:39:25.673293+00	\N
42	mnsgfyrbvpg9et	1	friend	international	\N	31-26 16-21 32-27 21x32 37x28	5	Ученица		white	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:25.783338+00	2026-12-25 13:39:25.942655+00	\N
43	mnsgfyrbvpg9et	2	friend	international	\N	31-26 16-21 32-27 21x32 37x28	5	Ученица		black	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:39:25.789918+00	2026-12-25 13:39:25.942655+00	\N
\.


--
-- Data for Name: library_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_entries (game_id, profile_id, deleted, source, variant, result, first_day, last_day, players, date, event, last_fen) FROM stdin;
27	1	f	analysis	russian	none	\N	\N			Разбор	B:Wf4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
39	1	f	friend	international	\N	2026-12-25	2026-12-25	ученица			W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21
28	1	t	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W29,30,31,32,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,13,14,15,16,17,18,19,20,21
34	1	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,e3,b2,d2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
29	2	f	computer	brazilian	\N	2026-12-25	2026-12-25				W:Wb4,f4,c3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,h6,c5,g5
30	2	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
31	2	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
32	2	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
1	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W:B17,K18,24,37,42
33	2	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
2	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			B:W25,28,31,32,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,20,29
3	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:WK20,K46:BK2,K45
16	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:W:Bh8,c7,e7,g7,c3,d2,f2
4	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W28,29,31,33,34,35,36,37,38,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,13,14,15,16,18,19,20,21
5	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W31,32,33,K37:B18,21,24
35	2	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,e3,b2,d2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
17	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:Wh4,a3,c3,e3,g3,b2,d2,f2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,g5
18	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:WKg5,Ka1:BKb8,Kd8
11	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:WKe7,e5,a3,d2,f2,h2,g1:B
6	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W7,9,12,30,31,36,39,41,42,46,47,49:B
7	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W26,31,32,33,34,35,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25
8	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:WK36,K46:BK1,K2
36	1	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
12	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1:Bb8,d8,f8,h8,c7,e7,g7,f6,h6,c5,e5
9	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W27,30,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,19,20,21,22
10	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W31,32,33,K46:B17,18,23
13	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKb2,Kc1:BKb8,Kc7
37	2	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
19	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wd4,a3,c3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6,g3
20	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wa1,c1,Kg1:Bb8,e7,h6
21	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
14	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wa3,c3,e3,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,h4,g3
15	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKf2,a1,c1:Bb8,d8,f4
22	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
23	1	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
24	1	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
25	1	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
26	1	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
38	2	t	friend	international	\N	2026-12-25	2026-12-25	ученица			W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21
41	1	f	friend	russian	\N	2026-12-25	2026-12-25	ушедшии ученица			B:Wc5,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
42	1	f	friend	international	\N	2026-12-25	2026-12-25	ученица			B:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20
43	2	f	friend	international	\N	2026-12-25	2026-12-25	ученица			B:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20
44	5	f	computer	international	\N	2026-12-25	2026-12-25				W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,21
\.


--
-- Data for Name: library_phases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_phases (owner_id, phase, game_id, positions) FROM stdin;
1	13	1	 5MuCbtVG G4A+OQlA f8W/IPSL frAQa4zB 4ELIxio8 VRTfikGv YowTuVlM
1	12	1	 YowTuVlM tgZI6/2c
1	11	1	 tgZI6/2c VSryADB/ ptFiVyxz xeilOV7G aYu4ccZB spY+vcAM c1ikmKlq QqmZaVhC
1	10	1	 QqmZaVhC brpffBQB ttCOnG2e Ndv96hfE hHHHl4EX vKOCmCDL FsTEM2Oq XKYUWYoW +4ptKAEo ka66LeTw 4JYj5+BC /QU4flWl
1	9	1	 /QU4flWl 7/dY2ERh TO9hKMCj pIexizhx mObnOk/6 LQQsS1AX 18zMBJYi y+rod32y PZ5b/maA
1	8	1	 PZ5b/maA TXrf4ad3
1	7	1	 TXrf4ad3 yEbx/arr Pt/8cPz7 MjQs50tZ LhDYW52g 3X8gFO2s CNp8kQ/4 oUzPAcZT 4dzQ+7m9 xUfylak+ Ubzdpga/ Fk6tpzEM nKO3SleM
1	6	1	 nKO3SleM J88/dIph
1	5	1	 J88/dIph 9asfixJ8 01/jFbr1 NY1YLYQP MInoDYOn /CwQ3o2V Ri3OlLjw yE6sOb+F kEGvbMYZ x59T6EAp wS6/LqRn CJaC7lxI kOFt8DuS KHbxX57Y ahsauBZV D8l9BCzC
1	4	1	 D8l9BCzC 4qkF71MU ENUQfBH1 YkT+2puT JGS4Hsqr p79M1jrq LfAQMa6t q2fpGVa/ O9+H5Ii7 fe7aPg8Q QVLBxRbs ohK9o/U0 GHossR25 6Hr/FJ6b kEBDYA6t PiJu1BMK Uuvc2h6N LLzwf6vh attreqf2 yWgBSVNn EfhqQOfG 8VpSpePL fVp2jVXe UKWvdD4O jRHEWL4V
1	3	1	 jRHEWL4V mrUDbCDM MLo0xFt9 q88DReoz k4iF+jAF L4TDpaqg GF6kGWNe 9+px+86S
1	2	1	 9+px+86S nNetUx7N VCE4q2vT B78L4J6B b1wluo9t AkL0g4qY BquuvQNO UM4b3Mxg Dov5ZDAU P/woH6Ob /Tx4kkhG Ab6q/OJK GabEAcB6 outCyqCU +0PiNZ5q +zWIQERh wOxfWoIq sBT8e4ye
1	1	1	 sBT8e4ye
1	13	2	 5MuCbtVG DM1/zqFw OMiGCyRF TDr3kjD/ p/9z3ZC4 dwG3N1pm LDKu5j9z
1	12	2	 LDKu5j9z EXYK1bZF
1	1	3	 m9koNy+k FmLIaNEb vpNuRwQG
1	13	4	 5MuCbtVG pCe0+9Qp K0UyPdlA Pkbwzf52 YD/pv2Ix ZTOg/Bvr
1	12	4	 ZTOg/Bvr /Tzxfj6e o4ihJjOH aWUN5AQr
1	2	5	 UAoUwxFX 14skrW/e komVv5hr FJDBzrsG
1	13	6	 5MuCbtVG DM1/zqFw rqPvs/CQ /3Oijy4r FFaXe43O
1	12	6	 FFaXe43O klt+whRk zPau76OI gsIH9lbr 7QwgYW1J FaiTp3ER z0aizjpD STdGkDT0
1	11	6	 STdGkDT0 UdcI1u2I Ln5I/FDT 0E1Vr9FI L6SFfWtA bSfb8Epv 8VYXdwAt PtJWWV5o qWi2iX6+ TL+3MBRT mWchPU67 lhfSPOVD
1	10	6	 lhfSPOVD eEwvoK0Z Mxkeis2Y iU/HkZFL
1	9	6	 iU/HkZFL nvppZm8v kj8etlCJ oMKzYeol 6dwDxJXq oDgGmw0i oi5IcZzw c66FJh2v NWTEmbbK Ylf/teIP vYzyDHdX 5+TyQC0Y rRHLk48S
1	8	6	 rRHLk48S vr/5vdVB Gd+6cRfP gTPehtdy rqYfJ+N8
1	7	6	 rqYfJ+N8 WB7qf9er hi5mV3kt ozKc1zXJ 6rjVJVMR t4SnHBj1 jnfjaViH PLeUsk44 ZInzKaev QI9lMsWJ 4asJxTsl nwnSZb/t QH9iawuF
1	6	6	 QH9iawuF VA0AmBbo
1	5	6	 VA0AmBbo djiaK7ND 6YwhSIFO 3QUg0ON2 pVJzl7Cy LpgFuFPZ IP23Eo2R YHcAMLtR wugqCzGU O+1buHpX fyW6BYS8 h3NNugJQ
1	4	6	 h3NNugJQ AKI2CAoE Wx2uMfQE GSPldk52 RaEv47fy
1	13	7	 5MuCbtVG 4891JbBk IccRRNug dCN29k8u
1	1	8	 m9koNy+k GWpetrcT
1	13	9	 5MuCbtVG tWT0OP4p UGLAp0h0 cT6UPY2B YEJs7rxj
1	2	10	 UAoUwxFX ip4dQWr7
1	8	11	 mso9P7eq CN8exKCx /F1SS1X2 JvtmCQrh
1	7	11	 JvtmCQrh s50rK6UH qP4PIa6N kzOhfAYC K2C5p0WX 5MAhX5RZ 0pZrplGX
1	6	11	 0pZrplGX XhioXhIQ m7XWbCH1 xO44tI6n UfwlBwop rYEMK4xa
1	5	11	 rYEMK4xa VALMK2md pmdVO95J eLWez/38 pQZoopiY gaPqZDPB VNMtXVjc k/epZmFW XWKPi+kl QjA6jp+a 602z+Muc
1	4	11	 602z+Muc QZRJaePd p7dTuVP1 rIpgn/01
1	3	11	 rIpgn/01 m+6h3Nq3 bYxHfGcW acdNKGV5 riSerQvV mUovjiK0 58j+96sa IJmWu7s/ HUwhinq0 PCCgzeh9 2BEAGYSJ QiyzJYp7 G/8V2f30
1	2	11	 G/8V2f30 WMRSi/Xj ASchdYfm S26HCnjE Eijshp/z icotfrZq GBuLjuYz
1	8	12	 mso9P7eq dPoEld3x Gr9bdSOM ijfmJhLQ VX8HVnln v6X/47wB
1	7	12	 v6X/47wB nmLaCIrs WmT468Ay
1	1	13	 4YWK85P0 3BXql3bu YJX9JEkw
1	8	14	 mso9P7eq hmVgv2M9 c2EKqjhm 2LagmWKo 9LpUoszd aSiYRR6O 7swC5Sqw aURUmLda
1	7	14	 aURUmLda zSEoFjZE
1	2	15	 irhsGrpS NyG/FqHk sxVuCR3Z 0lF+r8c1
1	8	16	 mso9P7eq hmVgv2M9 z/dJ8qgt yFaE1Alw YU9HyUMj LDkSV2cF
1	7	16	 LDkSV2cF XGGyw4hX 9zAhHgYM
1	6	16	 9zAhHgYM O8NExuo6 WorqZmFf Ru1jyqfG 15Sv7Wn5 CoAntoM+ 9lZuHb0F AaBqbCzh /encpsrX yopskSC2 l+WOjnDG
1	5	16	 l+WOjnDG QqoQsSS6 IIQJaOQT s0yphE7k ti/YKSEr a+z+WU71 QeWcsMX4 dZBj4d/2 cWGFUAeN tnob1GiI
1	4	16	 tnob1GiI E3TkAtbu H34r0tlB 4TstW15J 5iWIUqWu w9s/Lce5 xt2CgIH1
1	3	16	 xt2CgIH1 0keBYCYm iwfWgvIZ HCmk1y9t 2Bjbq1TL 7bmPuq8o rikQV+i5 h31YSqjZ oR2BlQeD umLax3Qo zYooHuf3 yr3La9qe Lg5fFe+t
1	2	16	 Lg5fFe+t JP3QNVXQ 8AZiSALK
1	8	17	 mso9P7eq eUtjBYD9 JgiGPTUA UBQHb4EP
1	1	18	 4YWK85P0 E8CySXYm
1	8	19	 mso9P7eq MWRYpuZg GhyTpjq7 JRxAiYfs pC4we5Jf
1	7	19	 pC4we5Jf
1	2	20	 irhsGrpS QXKB4zf3
1	5	21	 RTKtxaPL owGT1X6g
1	8	22	 mso9P7eq hmVgv2M9 z/dJ8qgt
1	8	23	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
1	13	24	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
1	12	24	 Qo8ymdPj EGZY0+En BHzZ6U/A
1	13	25	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
1	12	25	 5oYbDOAI
1	5	26	 RTKtxaPL owGT1X6g WILHQwbn
1	13	28	 5MuCbtVG DM1/zqFw /s5URU4h KI/1Ror5 29nctASG
1	8	27	 mso9P7eq C46T8zLD obXOinwE rsyrN148
2	8	29	 mso9P7eq CN8exKCx dNw1dPYm X46RMQPB EcCv9XTo
2	8	30	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
2	13	31	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
2	12	31	 Qo8ymdPj EGZY0+En BHzZ6U/A
2	13	32	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
2	12	32	 5oYbDOAI
2	5	33	 RTKtxaPL owGT1X6g WILHQwbn
1	13	42	 5MuCbtVG 4891JbBk 8rZsjAAe nrrEANr2 K3s6kKQ2 mfgvyFt8
1	12	42	 mfgvyFt8
2	13	43	 5MuCbtVG 4891JbBk 8rZsjAAe nrrEANr2 K3s6kKQ2 mfgvyFt8
2	12	43	 mfgvyFt8
5	13	44	 5MuCbtVG 4891JbBk jj9uEqAq
1	5	34	 RTKtxaPL owGT1X6g WILHQwbn 0afUo0aI
2	5	35	 RTKtxaPL owGT1X6g WILHQwbn 0afUo0aI
1	5	36	 RTKtxaPL owGT1X6g
2	5	37	 RTKtxaPL owGT1X6g
2	13	38	 5MuCbtVG 4891JbBk 8rZsjAAe
1	13	39	 5MuCbtVG 4891JbBk 8rZsjAAe
1	8	41	 mso9P7eq CN8exKCx Abumxix3 yiNby8NI
\.


--
-- Data for Name: mistakes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mistakes (profile_id, puzzle_id, variant, fen, solution, themes, played, game, due_at, state, stability, difficulty, reviewed_at) FROM stdin;
1	cgag7qvd	international	W:W26,27,31,33,36,38,40,42,44,45,49:B3,6,7,8,12,14,16,18,19,22,35	27-21 16x27 33-28 22x33 31x22x13x2x11 6x17 38x29	shot	\N	\N	2026-12-25 13:49:03.118489+00	1	0.212	6.4133	2026-12-25 13:39:03.118489+00
1	4szofhnv	international	W:WK13,19,35,36,47:B15,16,17,24,30,44	13-4 24x13 4x22x50	two-for-one	\N	\N	2026-12-25 13:49:03.224569+00	1	0.212	6.4133	2026-12-25 13:39:03.224569+00
1	3dmdezud	international	W:W23,24,25,29,33,34,35,37,42,47,48:B4,8,9,10,13,14,15,21,22,26,31,36	23-19 14x23 29x18x27x16	three-for-one	\N	\N	2026-12-25 13:49:03.329417+00	1	0.212	6.4133	2026-12-25 13:39:03.329417+00
1	4bhcqpz6	international	W:W26,33,35,38,39,40,43,44,45,47:B1,3,6,9,10,12,15,18,20,23,36,37	38-32 37x28 33x22x13x4	three-for-one breakthrough	\N	\N	2026-12-25 13:49:03.433512+00	1	0.212	6.4133	2026-12-25 13:39:03.433512+00
1	tf4wisrn	international	W:W21,27,33,37,38,39,43:B4,8,12,15,19,23,35,K40	39-34 40x29 33x24x13x2	king-trap three-for-one breakthrough	\N	\N	2026-12-25 13:49:03.633886+00	1	0.212	6.4133	2026-12-25 13:39:03.633886+00
1	2p4b36ec	international	W:WK5,28,35:B17,36,41	28-22 17x28 5x32x46	two-for-one	\N	\N	2026-12-25 13:49:03.709349+00	1	0.212	6.4133	2026-12-25 13:39:03.709349+00
1	kua2mh54	international	W:W25,32,33,38,42:B3,14,16,22,23	33-28 22x33 38x29x18	two-for-one	\N	\N	2026-12-25 13:49:03.785473+00	1	0.212	6.4133	2026-12-25 13:39:03.785473+00
1	n6bttixb	international	W:W24,26,27,28,30,32,35,36,38,39,41,43,44,45,46,47,48:B1,3,6,7,8,9,10,11,12,13,14,18,19,21,23	27x16	hanging	\N	\N	2026-12-25 13:49:03.865615+00	1	0.212	6.4133	2026-12-25 13:39:03.865615+00
1	6islzmkb	russian	W:We5,d4,c3,e3,g3,c1:Ba7,e7,g7,b6,f6,a3	c3-b4 a3:c5 e5-d6 g7-h6 d6:f8	breakthrough	\N	\N	2026-12-25 13:49:16.15635+00	1	0.212	6.4133	2026-12-25 13:39:16.15635+00
1	cn3l4z7s	russian	W:Wb4,f4,h4,a3,c3,e3,a1,c1,e1:Bd8,f8,a7,c7,d6,f6,h6,a5,c5	h4-g5 f6:h4 f4-e5 d6:f4:d2 b4:d6:b8 d2:b4 a3:c5	breakthrough	\N	\N	2026-12-25 13:49:16.513464+00	1	0.212	6.4133	2026-12-25 13:39:16.513464+00
1	qgj77gco	russian	W:Wd4,c3,b2,c1:Bb6,h6,f4,a3	d4-c5 b6:d4 c3:e5:g3	two-for-one	\N	\N	2026-12-25 13:49:16.749462+00	1	0.212	6.4133	2026-12-25 13:39:16.749462+00
1	dkw7kwt3	russian	W:Wf6,Ke5,c3,e1:Bf8,a5,Kd4	e1-d2 d4:b2 e5:a1	king-trap free-move	\N	\N	2026-12-25 13:49:16.830927+00	1	0.212	6.4133	2026-12-25 13:39:16.830927+00
1	bot2wnlkbc4q	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	c3-d4 c5:e3 d2:f4:h6	two-for-one	e1-f2	zda4es899sjyja	2026-12-25 13:39:18.741904+00	1	\N	\N	\N
\.


--
-- Data for Name: player_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.player_ratings (profile_id, variant, value, deviation, volatility, rated_at) FROM stdin;
1	international	592.576850271027	114.88978367557787	0.060001729995594104	2026-12-25 13:39:03.865615+00
1	russian	1094.946190236422	119.99142783063165	0.060004591265380894	2026-12-25 13:39:16.830927+00
\.


--
-- Data for Name: plays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.plays (id, profile_id, guest_id, version, state, over, due_at, updated_at) FROM stdin;
xpm32y272jqmj7	1	\N	9	{"format":1,"id":"xpm32y272jqmj7","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["32-28","18-23","34-29","23x34","40x29","12-18","39-34","17-21"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:52.982835+00
k447fthvw2fchj	1	\N	70	{"format":1,"id":"k447fthvw2fchj","version":70,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["35-30","19-24","30x19","14x23","32-28","23x32","38x27","13-19","34-29","18-23","29x18","12x23","40-34","20-24","42-38","8-12","48-42","9-13","38-32","24-29","33x24","19x30","34x25","17-22","27x18x9","4x13","25-20","15x24","45-40","13-19","43-38","12-17","50-45","3-9","32-27","17-22","27x18x29x20","2-8","31-27","16-21","27x16","10-15","40-34","15x24","45-40","9-14","39-33","11-17","44-39","17-22","40-35","24-30","35x24x13x2x11","6x17","38-32","5-10","37-31","14-19","33-29","1-6","34-30","19-24","29x20","22-27","32x21x12","10-14","20x9","6-11","16x7"],"outcome":{"winner":"white","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:57.770831+00
hvry7c65w7pyrx	1	\N	2	{"format":1,"id":"hvry7c65w7pyrx","version":2,"opponent":"local","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["19-23"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:58.670178+00
6q5bjkabcsvvhq	1	\N	4	{"format":1,"id":"6q5bjkabcsvvhq","version":4,"opponent":"computer","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["a1-b2","d8-c7"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:07.460428+00
zda4es899sjyja	1	\N	3	{"format":1,"id":"zda4es899sjyja","version":3,"opponent":"computer","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"blunder"},"verdict":{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}},"number":1,"stage":"paused","shown":false}}	f	\N	2026-12-25 13:39:18.729527+00
qq4jh8dhft83yg	1	\N	5	{"format":1,"id":"qq4jh8dhft83yg","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["g3-f4","f6-e5","e3-d4","e5:g3"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:10.203317+00
uhvsp7vujdsej3	1	\N	47	{"format":1,"id":"uhvsp7vujdsej3","version":47,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","b6-a5","g3-f4","d6-e5","f4:d6","c7:e5:c3","b2:d4","b8-c7","h2-g3","c7-d6","d4-c5","d6:b4","a3:c5","h6-g5","c1-b2","g5-f4","e3:g5","f6:h4","b2-a3","g7-f6","c5-b6","a5:c7","a1-b2","e7-d6","f2-e3","h4:f2:d4","a3-b4","d4-e3","d2:f4","f8-g7","f4-g5","f6:h4","e1-d2","a7-b6","b4-c5","d6:b4","d2-c3","b4:d2","g1-h2","b6-a5","b2-a3","d8-e7","a3-b4","a5:c3","h2-g3","h4:f2"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:09.460801+00
g8x28565ha4nrw	1	\N	2	{"format":1,"id":"g8x28565ha4nrw","version":2,"opponent":"local","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["d8-e7"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:10.363759+00
rgjuuu8qstb66m	1	\N	5	{"format":1,"id":"rgjuuu8qstb66m","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["g3-h4","h6-g5","h2-g3"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:10.431104+00
sb2a5phfdjd38m	1	\N	6	{"format":1,"id":"sb2a5phfdjd38m","version":6,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["35-30","17-21","33-29","12-17"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:20.502159+00
chvd2ufkdpwpwm	1	2	8	{"format":1,"id":"chvd2ufkdpwpwm","version":8,"opponent":"friend","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":2,"name":null}},"moves":["e1-f2","g5-h4","f2-e3"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":"gbmxa4fkec6hyk","clock":null,"coach":null}	t	\N	2026-12-25 13:39:22.395725+00
amj27kvd5rxufw	1	\N	1	{"format":1,"id":"amj27kvd5rxufw","version":1,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:25.703104+00
cycgbbts8wzqjg	2	\N	5	{"format":1,"id":"cycgbbts8wzqjg","version":5,"opponent":"computer","variant":"brazilian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":2,"name":null}},"moves":["a3-b4","f6-g5","g3-f4","d6-c5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:21.786517+00
mnsgfyrbvpg9et	1	2	8	{"format":1,"id":"mnsgfyrbvpg9et","version":8,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":2,"name":null}},"moves":["31-26","16-21","32-27","21x32","37x28"],"outcome":null,"offer":{"kind":"draw","by":"white"},"declined":null,"rematch_id":null,"clock":{"initial":1800,"increment":120,"banked":{"white":2039920,"black":1919963},"running":["black","2026-12-25T13:39:25.942655Z"]},"coach":null}	f	2026-12-25 14:11:25.905655+00	2026-12-25 13:39:25.969455+00
g493rbp5s2tb9z	1	\N	46	{"format":1,"id":"g493rbp5s2tb9z","version":46,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","d6-c5","b4:d6","e7:c5","e3-f4","c7-d6","f4-e5","d6:f4","g3:e5","f6:d4","c3:e5","c5-b4","d2-c3","b4:d2","c1:e3","h6-g5","e3-d4","d8-e7","f2-e3","g5-f4","e3:g5","g7-h6","e5-f6","h6:f4","f6:d8:a5","b8-c7","a5:d8","f4-e3","d4:f2","f8-g7","b2-c3","g7-f6","d8:g5","a7-b6","g5-h4","b6-c5","a1-b2","c5-d4","c3:e5","h8-g7","b2-a3","g7-h6","e1-d2","h6-g5","h4:e7"],"outcome":{"winner":"white","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:05.88249+00
534b8f8wyf9jcv	1	\N	9	{"format":1,"id":"534b8f8wyf9jcv","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","h6-g5","b2-c3","g5-h4","g3-f4","f6-e5","d4:f6","g7:e5:g3"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:06.955195+00
qjzvn9377j373z	1	\N	3	{"format":1,"id":"qjzvn9377j373z","version":3,"opponent":"local","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["c1-g5"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:10.451124+00
gbmxa4fkec6hyk	1	2	2	{"format":1,"id":"gbmxa4fkec6hyk","version":2,"opponent":"friend","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":null,"seats":{"black":{"profile_id":1,"name":"Ученица"},"white":{"profile_id":2,"name":null}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:22.429831+00
jg6fj9fceafh5f	1	\N	6	{"format":1,"id":"jg6fj9fceafh5f","version":6,"opponent":"friend","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":null,"name":null},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","b6-a5","b4-c5"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:25.673293+00
tbubpsp3yzdx54	2	1	6	{"format":1,"id":"tbubpsp3yzdx54","version":6,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":2,"name":null},"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-26","16-21"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:24.651678+00
hfbrp83729v89n	5	\N	4	{"format":1,"id":"hfbrp83729v89n","version":4,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"master","seats":{"white":{"profile_id":5,"name":null}},"moves":["31-26","17-21","26x17"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	2026-12-25 13:39:37.438564+00	2026-12-25 13:39:32.438564+00
w3qm8gehy7fn9k	1	\N	111	{"format":1,"id":"w3qm8gehy7fn9k","version":111,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","20-24","38-32","14-20","27-22","18x27x38x29","34x23x14x25","12-18","31-26","13-19","39-34","17-21","26x17","11x22","42-38","7-11","44-39","10-14","37-32","11-17","49-44","2-7","34-29","24x33x42","47x38","6-11","39-34","8-13","25-20","15x24","38-33","22-27","32x21x12x23","19x28x39x30","43-39","11-17","48-43","14-19","36-31","1-6","43-38","6-11","39-33","13-18","33-29","24x33x42","35x24x13x22","17x28","40-34","11-17","31-26","7-12","26-21","17x26","34-29","12-17","44-40","9-13","41-36","3-9","29-23","28x19","46-41","26-31","36x27","5-10","40-35","10-14","45-40","13-18","27-21","16x27","50-44","18-22","40-34","17-21","44-40","19-23","41-36","27-32","36-31","23-28","35-30","21-26","30-25","26x37","34-30","37-41","30-24","32-37","24-20","9-13","20x9x18x27","41-46","27-22","28x17","25-20","46-41","40-35","41-46","35-30","46-41","20-14","41-36","14-10","4x15","30-25","36-18","25-20","15x24"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:52.422359+00
bb3pw4w56manv3	1	\N	1	{"format":1,"id":"bb3pw4w56manv3","version":1,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:53.037325+00
86n3kawg76d76e	1	\N	4	{"format":1,"id":"86n3kawg76d76e","version":4,"opponent":"computer","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["17-21","46-37","19-24"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:53.178657+00
pw4cnvvca2etm9	1	\N	9	{"format":1,"id":"pw4cnvvca2etm9","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["35-30","19-23","33-28","23-29","34x23","18x29","30-25"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:53.219421+00
y5nuhxzzrqp5ap	1	\N	4	{"format":1,"id":"y5nuhxzzrqp5ap","version":4,"opponent":"computer","variant":"international","fen":"W:WK46,K47:BK1,K2","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["47-20","1-45"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:53.318991+00
2bynxb2syd5f64	1	\N	5	{"format":1,"id":"2bynxb2syd5f64","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["34-30","16-21","31-27","18-22"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:58.48906+00
4n62n5cmx5amb2	1	\N	1	{"format":1,"id":"4n62n5cmx5amb2","version":1,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:58.545129+00
342phr5vc53rrh	1	\N	5	{"format":1,"id":"342phr5vc53rrh","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-26","20-25","36-31"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:58.754139+00
b5p454qpnk9gjz	1	\N	3	{"format":1,"id":"b5p454qpnk9gjz","version":3,"opponent":"local","variant":"international","fen":"W:WK46,K47:BK1,K2","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["47-36"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:58.784698+00
yr5qu6nqpqyngt	1	\N	1	{"format":1,"id":"yr5qu6nqpqyngt","version":1,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:07.0014+00
exgbqzctvbdacv	1	\N	4	{"format":1,"id":"exgbqzctvbdacv","version":4,"opponent":"computer","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["h6-g5","g1-f2","g5-f4"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:07.167294+00
2reaesg39h5t7n	1	\N	9	{"format":1,"id":"2reaesg39h5t7n","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["e3-d4","d6-e5","f2-e3","b6-c5","d4:b6","a7:c5","g1-f2"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:39:07.221863+00
nft85um3jjb8xg	1	\N	4	{"format":1,"id":"nft85um3jjb8xg","version":4,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","b6-a5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"best"},"verdict":{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}},"number":1,"stage":"idle","shown":false}}	f	\N	2026-12-25 13:39:19.0388+00
jyyutzcznuzyrp	1	\N	1	{"format":1,"id":"jyyutzcznuzyrp","version":1,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:39:10.261307+00
\.


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.profiles (id, name, local, created_at) FROM stdin;
1	Ученица	f	2026-12-25 13:38:48.329756+00
2	\N	f	2026-12-25 13:38:48.434291+00
3	\N	f	2026-12-25 13:38:48.44653+00
5	\N	f	2026-12-25 13:39:25.994573+00
\.


--
-- Data for Name: puzzle_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_ratings (variant, puzzle_id, value, deviation, volatility) FROM stdin;
international	kua2mh54	725.0840283503717	139.5036216889854	0.059999653589782556
international	n6bttixb	597.5541947613483	140.14698911846241	0.06000127220539094
russian	qgj77gco	735.2292669940947	148.54626641123002	0.0600097900158708
russian	dkw7kwt3	1124.2409331577908	139.93147232189983	0.06000077440866272
\.


--
-- Data for Name: puzzle_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_results (profile_id, variant, puzzle_id, solved, finished, themes, rating, created_at) FROM stdin;
1	international	43trnxpb	t	t	two-for-one	994	2026-12-25 13:39:02.905274+00
1	international	63twuvga	t	t	shot free-move breakthrough	1102	2026-12-25 13:39:03.026459+00
1	international	cgag7qvd	f	f	shot	981	2026-12-25 13:39:03.118489+00
1	international	4szofhnv	f	f	two-for-one	884	2026-12-25 13:39:03.224569+00
1	international	3dmdezud	f	f	three-for-one	803	2026-12-25 13:39:03.329417+00
1	international	4bhcqpz6	f	f	three-for-one breakthrough	734	2026-12-25 13:39:03.433512+00
1	international	puia7vgk	t	t	king-trap three-for-one	776	2026-12-25 13:39:03.555053+00
1	international	tf4wisrn	f	f	king-trap three-for-one breakthrough	721	2026-12-25 13:39:03.633886+00
1	international	2p4b36ec	f	f	two-for-one	673	2026-12-25 13:39:03.709349+00
1	international	kua2mh54	f	f	two-for-one	636	2026-12-25 13:39:03.785473+00
1	international	n6bttixb	f	f	hanging	593	2026-12-25 13:39:03.865615+00
1	russian	w6rlymlc	t	t	two-for-one	977	2026-12-25 13:39:15.596915+00
1	russian	pjo5lenw	t	t	shot	1086	2026-12-25 13:39:15.757421+00
1	russian	bztpxres	t	t	free-move breakthrough	1169	2026-12-25 13:39:15.898962+00
1	russian	afwoctd3	t	t	shot	1234	2026-12-25 13:39:16.055806+00
1	russian	6islzmkb	f	f	breakthrough	1152	2026-12-25 13:39:16.15635+00
1	russian	ace7niws	t	t	king-trap free-move	1199	2026-12-25 13:39:16.277371+00
1	russian	dbu5ww6j	t	t	shot	1240	2026-12-25 13:39:16.401386+00
1	russian	cn3l4z7s	f	f	breakthrough	1185	2026-12-25 13:39:16.513464+00
1	russian	6mq3luoo	t	t	free-move breakthrough	1218	2026-12-25 13:39:16.64552+00
1	russian	qgj77gco	f	f	two-for-one	1140	2026-12-25 13:39:16.749462+00
1	russian	dkw7kwt3	f	f	king-trap free-move	1095	2026-12-25 13:39:16.830927+00
\.


--
-- Data for Name: rates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rates (key, full_at) FROM stdin;
638c1f7b7e0d036e409793630cc758dfe0c59722ddd789629ab0f738ac8e9950	1798206507.1766875
e1bb390cfa42365313c2196c7d16ed10bb77e3d104477645991b0798b7ad7ab2	1798205964.2666862
80a3743bd8c6b355732548762f63988fa653aaeffcdc5e1335055c539431adca	1798206823.0819223
b3587c1c7ebbc23d0517f4f6afca4e23100dc6589d6ee2d7ca5497e8c2de296e	1798205966.0057845
875ef5661da43aa8b22a8a8c9b7eafe62e59d7ddcc7314879235900d41ab79d1	1798205966.4664483
e6c07f2b112a4e6654d48f73b2ab5bb94b386f24863a2d48069f1ef9f7ee90ab	1798205975.3077915
f5f8cff06bf9e60f6ad961c6c443362c3081f1738abf6b5d7f2074c2cc4402ab	1798206025.6026502
36a513de1bf4e8b8403db7ce9fd6b9c3fb10f4d1981f28eb341e889e234b1f32	1798205983.6093152
a712a6d5422303a08a7ed29af08ad592417af1b33b131b1f79dab3368ca73db0	1798206018.3255467
fdb652e496ee9985b8addec6f269351d65939fb19dd560e6d112b8f45986cec0	1798206002.4505749
\.


--
-- Data for Name: reviewed_moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reviewed_moves (game_id, number, verdict) FROM stdin;
2	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5,"chances_after":0.467,"punished":false,"shot":null,"clear":false,"decided":false,"move":"35-30","best":"33-28","refutation":[],"better":["33-28","17-22","28x17","12x21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 33-28.","ru":"Сильнее 33-28."}}
2	2	{"version":1,"variant":"international","fen":"B:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.547,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-23","best":"20-25","refutation":[],"better":["20-25","40-35","15-20","45-40"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
2	3	{"version":1,"variant":"international","fen":"W:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,23","grade":"blunder","chances_before":0.5094,"chances_after":0.1838,"punished":true,"shot":null,"clear":false,"decided":false,"move":"33-28","best":"30-25","refutation":["20-25","28x19","13x24x35"],"better":["30-25","13-19","40-35","8-13"],"themes":["two-for-one","free-move"],"text":{"en":"Two for one: Black ignores the attack and plays 20-25; you must capture, and Black takes two men for one.","ru":"Одна за две: чёрные не уходят из-под боя, а играют 20-25; вы обязаны бить, и чёрные забирают две шашки за одну."},"advice":{"en":"Better is 30-25.","ru":"Сильнее 30-25."}}
2	4	{"version":1,"variant":"international","fen":"B:W28,30,31,32,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,23","grade":"blunder","chances_before":0.8104,"chances_after":0.2203,"punished":true,"shot":"missed","clear":false,"decided":false,"move":"23-29","best":"20-25","refutation":["34x23","18x29","28-22","17x28","32x23x34"],"better":["20-25","28x19","13x24x35"],"themes":["two-for-one"],"text":{"en":"Two for one: after 34x23 18x29, White gives up one man with 28-22, you must capture, and White takes two. You also missed the chance to win one man.","ru":"Одна за две: после 34x23 18x29 белые отдают одну шашку ходом 28-22, вы обязаны бить, и белые забирают две. К тому же вы упустили возможность выиграть одну шашку."},"advice":{"en":"Better is 20-25. Two for one: you ignore the attack and play 20-25; White must capture, and you take two men for one.","ru":"Сильнее 20-25. Одна за две: вы не уходите из-под боя, а играете 20-25; белые обязаны бить, и вы забираете две шашки за одну."}}
2	5	{"version":1,"variant":"international","fen":"W:W28,30,31,32,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,29","grade":"forced","chances_before":0.7732,"chances_after":0.7732,"punished":false,"shot":null,"clear":false,"decided":false,"move":"34x23","best":"34x23","refutation":[],"better":["34x23","18x29","28-22","17x28"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
2	6	{"version":1,"variant":"international","fen":"B:W23,28,30,31,32,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20","grade":"forced","chances_before":0.217,"chances_after":0.217,"punished":false,"shot":null,"clear":false,"decided":false,"move":"18x29","best":"18x29","refutation":[],"better":["18x29","28-22","17x28","32x23x34"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
2	7	{"version":1,"variant":"international","fen":"W:W28,30,31,32,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,20,29","grade":"mistake","chances_before":0.7862,"chances_after":0.6158,"punished":false,"shot":"missed","clear":false,"decided":false,"move":"30-25","best":"28-22","refutation":["17-22","28x17","11x22"],"better":["28-22","17x28","32x23x34"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is 28-22. Two for one: you give up one man with 28-22, Black must capture, and you take two.","ru":"Сильнее 28-22. Одна за две: вы отдаёте одну шашку ходом 28-22, чёрные обязаны бить, и вы забираете две."}}
6	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5,"chances_after":0.467,"punished":false,"shot":null,"clear":false,"decided":false,"move":"35-30","best":"33-28","refutation":[],"better":["33-28","17-22","28x17","12x21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 33-28.","ru":"Сильнее 33-28."}}
6	2	{"version":1,"variant":"international","fen":"B:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5424,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-24","best":"20-25","refutation":[],"better":["20-25","40-35","15-20","45-40"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
6	3	{"version":1,"variant":"international","fen":"W:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24","grade":"forced","chances_before":0.5141,"chances_after":0.5141,"punished":false,"shot":null,"clear":false,"decided":false,"move":"30x19","best":"30x19","refutation":[],"better":["30x19","14x23","33-28","9-14"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
12	3	{"version":1,"variant":"russian","fen":"W:Wd4,a3,c3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,e5","grade":"good","chances_before":0.5128,"chances_after":0.4362,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f2-e3","best":"a3-b4","refutation":[],"better":["a3-b4","h6-g5","b4-a5","g5-h4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is a3-b4.","ru":"Сильнее a3-b4."}}
12	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5128,"chances_after":0.4808,"punished":false,"shot":null,"clear":false,"decided":false,"move":"e3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
12	2	{"version":1,"variant":"russian","fen":"B:Wd4,a3,c3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5448,"chances_after":0.4744,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d6-e5","best":"f6-g5","refutation":[],"better":["f6-g5","d2-e3","g5-h4","c3-b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is f6-g5.","ru":"Сильнее f6-g5."}}
12	4	{"version":1,"variant":"russian","fen":"B:Wd4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,e5","grade":"inaccuracy","chances_before":0.5888,"chances_after":0.4489,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b6-c5","best":"e5-f4","refutation":["d4:b6","c7:a5","e3-f4"],"better":["e5-f4","g3:e5","b6-c5","d4:b6","f6:d4:f2","g1:e3","a7:c5"],"themes":[],"text":{"en":"The game is still about level, but after d4:b6 c7:a5 White's task is easier.","ru":"Игра по-прежнему примерно равна, но после d4:b6 c7:a5 задача белых упрощается."},"advice":{"en":"Better is e5-f4.","ru":"Сильнее e5-f4."}}
16	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
16	2	{"version":1,"variant":"russian","fen":"B:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b6-a5","best":"b6-a5","refutation":[],"better":["b6-a5","d4-c5","d6:b4","a3:c5"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
16	3	{"version":1,"variant":"russian","fen":"W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5","grade":"good","chances_before":0.5,"chances_after":0.4808,"punished":false,"shot":null,"clear":false,"decided":false,"move":"g3-f4","best":"d4-c5","refutation":[],"better":["d4-c5","d6:b4","a3:c5","f6-g5"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is d4-c5.","ru":"Сильнее d4-c5."}}
16	4	{"version":1,"variant":"russian","fen":"B:Wd4,f4,a3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5","grade":"inaccuracy","chances_before":0.5,"chances_after":0.4174,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d6-e5","best":"f6-e5","refutation":["f4:d6","c7:e5:c3","b2:d4"],"better":["f6-e5","d4:f6","g7:e5:g3","h2:f4"],"themes":[],"text":{"en":"The game is still about level, but after f4:d6 c7:e5:c3 b2:d4 White's task is easier.","ru":"Игра по-прежнему примерно равна, но после f4:d6 c7:e5:c3 b2:d4 задача белых упрощается."},"advice":{"en":"Better is f6-e5.","ru":"Сильнее f6-e5."}}
26	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
26	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5,"chances_after":0.467,"punished":false,"shot":null,"clear":false,"decided":false,"move":"35-30","best":"33-28","refutation":[],"better":["33-28","17-22","28x17","12x21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 33-28.","ru":"Сильнее 33-28."}}
28	2	{"version":1,"variant":"international","fen":"B:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5424,"chances_after":0.5047,"punished":false,"shot":null,"clear":false,"decided":false,"move":"17-21","best":"20-25","refutation":[],"better":["20-25","40-35","15-20","45-40"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
34	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
12	5	{"version":1,"variant":"russian","fen":"W:Wd4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,f6,h6,c5,e5","grade":"forced","chances_before":0.5511,"chances_after":0.5511,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d4:b6","best":"d4:b6","refutation":[],"better":["d4:b6","c7:a5","e3-f4","e7-d6"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
12	6	{"version":1,"variant":"russian","fen":"B:Wb6,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,f6,h6,e5","grade":"good","chances_before":0.4112,"chances_after":0.3927,"punished":false,"shot":null,"clear":false,"decided":false,"move":"a7:c5","best":"c7:a5","refutation":[],"better":["c7:a5","g1-f2","a7-b6","e3-f4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c7:a5.","ru":"Сильнее c7:a5."}}
12	7	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,c7,e7,g7,f6,h6,c5,e5","grade":"mistake","chances_before":0.5763,"chances_after":0.4174,"punished":false,"shot":null,"clear":false,"decided":false,"move":"g1-f2","best":"c3-d4","refutation":["c5-d4","e3:c5","e5-f4","g3:e5","f6:d4:b6"],"better":["c3-d4","e5:c3","b2:d4:b6","c7:a5"],"themes":[],"text":{"en":"The game is still about level, but after c5-d4 Black's task is easier.","ru":"Игра по-прежнему примерно равна, но после c5-d4 задача чёрных упрощается."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
28	3	{"version":1,"variant":"international","fen":"W:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,21","grade":"blunder","chances_before":0.5,"chances_after":0.1623,"punished":true,"shot":null,"clear":false,"decided":false,"move":"33-29","best":"30-25","refutation":["20-24","29x20","15x24x35"],"better":["30-25","21-26","33-28","11-17"],"themes":["two-for-one"],"text":{"en":"Two for one: Black gives up one man with 20-24, you must capture, and Black takes two.","ru":"Одна за две: чёрные отдают одну шашку ходом 20-24, вы обязаны бить, и чёрные забирают две."},"advice":{"en":"Better is 30-25.","ru":"Сильнее 30-25."}}
28	4	{"version":1,"variant":"international","fen":"B:W29,30,31,32,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,21","grade":"blunder","chances_before":0.8377,"chances_after":0.4717,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"12-17","best":"20-24","refutation":["29-24","20x29","34x23x12","7x18"],"better":["20-24","29x20","15x24x35"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is 20-24. Two for one: you give up one man with 20-24, White must capture, and you take two.","ru":"Сильнее 20-24. Одна за две: вы отдаёте одну шашку ходом 20-24, белые обязаны бить, и вы забираете две."}}
34	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
34	3	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4","grade":"good","chances_before":0.4872,"chances_after":0.4489,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f2-e3","best":"b2-a3","refutation":[],"better":["b2-a3","c7-d6","a1-b2","h8-g7"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is b2-a3.","ru":"Сильнее b2-a3."}}
35	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
35	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
35	3	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4","grade":"good","chances_before":0.4872,"chances_after":0.4489,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f2-e3","best":"b2-a3","refutation":[],"better":["b2-a3","c7-d6","a1-b2","h8-g7"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is b2-a3.","ru":"Сильнее b2-a3."}}
39	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-26","best":"31-26","refutation":[],"better":["31-26","19-23","34-30","20-25"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
39	2	{"version":1,"variant":"international","fen":"B:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5047,"chances_after":0.453,"punished":false,"shot":null,"clear":false,"decided":false,"move":"16-21","best":"19-23","refutation":[],"better":["19-23","33-28","14-19","39-33"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 19-23.","ru":"Сильнее 19-23."}}
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (token_hash, profile_id, seen_at) FROM stdin;
d87cf3ca728a751a69871df59cb63980bb05fc6073a1981facc345fb89fc6171	1	2026-12-25 13:38:48.422474+00
e64ae3ebfeeac81b9ca88f96c8da3c1bb7513e4a09e92cd86086e484083def39	2	2026-12-25 13:38:48.435105+00
aa27e53ae0bbc99d753047bba119b7034d7e0d5436b5f563d7bca65f241548cd	3	2026-12-25 13:38:48.44718+00
a9a938058498191ee663ada2b25b1a46dbc262d9901a5534b7618af83eff9ed4	5	2026-12-25 13:39:25.995272+00
\.


--
-- Data for Name: solved_exercises; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.solved_exercises (profile_id, variant, step, exercise, solved_at) FROM stdin;
1	international	board	9157ffd4	2026-12-25 13:39:02.709706+00
1	international	board	c19adc3b	2026-12-25 13:39:02.725687+00
1	international	board	c05f49e8	2026-12-25 13:39:02.739872+00
1	international	two-for-one	e26dc650	2026-12-25 13:39:02.802615+00
1	russian	board	608d2277	2026-12-25 13:39:15.386002+00
1	russian	board	fd9ee042	2026-12-25 13:39:15.414072+00
1	russian	board	9269d812	2026-12-25 13:39:15.434475+00
1	russian	two-for-one	a3b0966f	2026-12-25 13:39:15.489464+00
\.


--
-- Name: games_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_id_seq', 44, true);


--
-- Name: profiles_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.profiles_id_seq', 5, true);


--
-- Name: accounts accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (profile_id);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: library_entries library_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_pkey PRIMARY KEY (game_id);


--
-- Name: library_phases library_phases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_phases
    ADD CONSTRAINT library_phases_pkey PRIMARY KEY (owner_id, phase, game_id);


--
-- Name: mistakes mistakes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (profile_id, puzzle_id);


--
-- Name: player_ratings player_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_ratings
    ADD CONSTRAINT player_ratings_pkey PRIMARY KEY (profile_id, variant);


--
-- Name: plays plays_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (id);


--
-- Name: profiles profiles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);


--
-- Name: puzzle_ratings puzzle_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (variant, puzzle_id);


--
-- Name: puzzle_results puzzle_results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT puzzle_results_pkey PRIMARY KEY (profile_id, variant, puzzle_id);


--
-- Name: rates rates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (key);


--
-- Name: reviewed_moves reviewed_moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviewed_moves
    ADD CONSTRAINT reviewed_moves_pkey PRIMARY KEY (game_id, number);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);


--
-- Name: solved_exercises solved_exercises_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solved_exercises
    ADD CONSTRAINT solved_exercises_pkey PRIMARY KEY (profile_id, variant, step, exercise);


--
-- Name: ix_accounts_name_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_accounts_name_key ON public.accounts USING btree (name_key);


--
-- Name: ix_games_deleted_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_games_deleted_at ON public.games USING btree (deleted_at) WHERE (deleted_at IS NOT NULL);


--
-- Name: ix_games_fingerprint; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_games_fingerprint ON public.games USING btree (profile_id, fingerprint);


--
-- Name: ix_games_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_games_profile_id ON public.games USING btree (profile_id, id);


--
-- Name: ix_games_public_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_games_public_id ON public.games USING btree (public_id, profile_id);


--
-- Name: ix_library_entries_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_library_entries_profile_id ON public.library_entries USING btree (profile_id, game_id);


--
-- Name: ix_library_phases_game_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_library_phases_game_id ON public.library_phases USING btree (game_id);


--
-- Name: ix_mistakes_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_mistakes_due_at ON public.mistakes USING btree (profile_id, due_at);


--
-- Name: ix_plays_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_due_at ON public.plays USING btree (due_at);


--
-- Name: ix_plays_guest_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_guest_id ON public.plays USING btree (guest_id);


--
-- Name: ix_plays_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_profile_id ON public.plays USING btree (profile_id);


--
-- Name: ix_profiles_local; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_profiles_local ON public.profiles USING btree (local);


--
-- Name: ix_sessions_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_sessions_profile_id ON public.sessions USING btree (profile_id);


--
-- Name: accounts accounts_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: games games_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: library_entries library_entries_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: library_entries library_entries_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: library_phases library_phases_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_phases
    ADD CONSTRAINT library_phases_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: mistakes mistakes_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: player_ratings player_ratings_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_ratings
    ADD CONSTRAINT player_ratings_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: plays plays_guest_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.profiles(id) ON DELETE SET NULL;


--
-- Name: plays plays_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: puzzle_results puzzle_results_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT puzzle_results_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: reviewed_moves reviewed_moves_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviewed_moves
    ADD CONSTRAINT reviewed_moves_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: solved_exercises solved_exercises_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solved_exercises
    ADD CONSTRAINT solved_exercises_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


