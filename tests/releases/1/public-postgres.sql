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
1	ученица	$argon2id$v=19$m=19456,t=2,p=1$Y86GiW96WHN8sBmArbqu/g$RJfwiZxpRk+1isfz8KAhZa2wtrvDEyFqarESocJySXU	2026-12-25 13:35:00.038856+00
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
6	vd9pt2mxtgxxtg	1	local	international	\N	32-27 20-25 34-30 25x34 40x29 14-20 37-32 9-14 31-26 20-24 29x20x9 3x14 27-22 17x28x37 41x32 14-20 42-37 19-24 33-28 18-22 28x17 12x21 26x17 11x22 46-41 16-21 45-40 22-27 32-28 13-18 48-42 27-31 36x27x16 18-23 28x19x30 10-14 16-11 7x16 38-33 16-21 41-36 4-10 40-34 20-24 30x19 14x23 37-31 10-14 31-26 15-20 26x17 20-24 42-38 1-7 50-45 7-12 47-41 12x21 44-40 23-28 33x22 5-10 39-33 10-15 22-17 21x12 33-29 24x33x42 49-44 2-7 41-37 42x31 36x27 7-11 34-29 14-19 35-30 11-16 29-23 19x28 40-34 12-17 34-29 16-21 27x16 17-22 44-39 15-20 29-23 28x19 30-25 22-27 25x14x23 27-31 45-40 8-12 39-34 6-11 16x7x18 31-36 43-38 36-41 34-29 41-46 40-34 46x14 18-12 14-20 12-8 20x33x47 34-30 47-15 8-3 15-47 3-20 47x15 30-24 15x42	118	Ученица	Ученица	\N	\N	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:35:02.896927+00	2026-12-25 13:35:05.128346+00	\N
11	d7edjydxzh8qgy	1	computer	russian	\N	g3-h4 d6-e5 a3-b4 c7-d6 e3-d4 b6-c5 d4:b6 a7:c5:a3 f2-g3 b8-a7 c3-b4 a3:c5 e1-f2 c5-b4 d2-c3 b4:d2 c1:e3 d6-c5 e3-d4 c5:e3 f2:d4 e5:c3 b2:d4 f6-g5 h4:f6 g7:e5:c3 g1-f2 e7-f6 g3-h4 d8-c7 a1-b2 c3:a1 h4-g5 f6:h4 f2-g3 h4:f2 h2-g3 f2:h4	38	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:35:06.717372+00	2026-12-25 13:35:07.322009+00	\N
16	zsgc9bwp7c83kt	1	local	russian	\N	g3-f4 d6-e5 f4:d6 e7:c5 a3-b4 c5:a3 f2-g3 f6-g5 g3-f4 d8-e7 c3-b4 a3:c5 h2-g3 e7-f6 d2-c3 f6-e5 f4:d6:b4 g7-f6 e1-f2 f8-g7 g3-h4 g5-f4 e3:g5:e7 h6-g5 h4:f6 g7:e5 e7-f8 e5-f4 f8-e7 h8-g7 e7-d6 c7:e5 c3-d4 e5:c3:a5 f2-e3 f4:d2 c1:e3 g7-h6 b2-a3 h6-g5 a3-b4 a5:c3 e3-f4 g5:e3 a1-b2 c3:a1 g1-h2 b8-c7 h2-g3 b6-a5 g3-h4 a1-h8 h4-g5 h8-e5 g5-h6 a5-b4 h6-g7 e5:h8	58	Ученица	Ученица	\N	\N	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:35:07.963874+00	2026-12-25 13:35:09.032602+00	\N
1	xvqtedpjh2n8rj	1	computer	international	\N	32-27 17-21 31-26 21x32 38x27 11-17 27-21 16x27 37-31 20-25 31x22x11 7x16 41-37 16-21 26x17 12x21 34-30 25x34 39x30 21-27 40-34 2-7 30-24 19x30x39x28 43-39 27-32 44-40 32x41 46x37 14-20 49-44 7-11 42-38 11-17 38-32 17-21 32x23x12 8x17 48-42 20-24 36-31 1-7 39-34 13-18 31-26 9-14 34-29 24x33 35-30 33-38 42x33 18-23 40-34 3-9 47-41 21-27 33-28 23x32 37x28 7-12 26-21 17x26 44-40 9-13 30-25 6-11 41-37 12-17 40-35 4-9 45-40 13-19 34-29 19-24 29x20 15x24 35-30 24x35x44 50x39 26-31 37x26 17-22 28x17x6 10-15 6-1 27-32 1-34 32-37 34-30 9-13 30x8 37-41 8-12 41-47 12-34 47-41 26-21 14-20 25x14 41x10 34-45 10-14 45-1 14-41 1-45 41-47 45-29 47x24 21-17 24-29 39-33 29x47 17-12 47-42 12-8 42-47 8-3 47-36 3-8 36-9 8-19 9-14 19x10 15x4	124	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:35:00.083239+00	2026-12-25 13:35:02.244464+00	\N
4	an6s3jrzrqfvjs	1	computer	international	\N	35-30 17-22 32-28 12-17 30-24 19x30 34x25 20-24	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:02.463957+00	2026-12-25 13:35:02.567395+00	\N
5	fuyt3bf2q8en7d	1	computer	international	B:W31,32,33,K46:B17,18,19	18-22 31-27 22x31	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:02.607974+00	2026-12-25 13:35:02.635504+00	\N
2	6cfg9y8cnep7fw	1	computer	international	\N	32-27 19-24 33-28 18-23 28x19x30 13-19 38-32	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:35:02.279985+00	2026-12-25 13:35:02.660274+00	\N
3	rj6y7snsfgs72h	1	computer	international	W:WK46,K47:BK1,K2	47-42 1-18	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:35:02.418126+00	2026-12-25 13:35:02.870482+00	\N
17	gtfv5mccjyfaz9	1	local	russian	\N	e3-f4 f6-e5 a3-b4	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:35:09.091024+00	2026-12-25 13:35:09.305689+00	\N
9	8m87js2ea2397e	1	local	international	\N	32-27 18-22 27x18 13x22	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:05.250857+00	2026-12-25 13:35:05.296351+00	\N
10	rpat3xba2sze74	1	local	international	B:W31,32,33,K46:B17,18,19	17-21	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:05.335221+00	2026-12-25 13:35:05.333509+00	\N
7	uzb2fu9qssx2qz	1	local	international	\N	33-29 19-24 29-23	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:35:05.163034+00	2026-12-25 13:35:05.370552+00	\N
8	nz5sjhhykekpst	1	local	international	W:WK46,K47:BK1,K2	47-41	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:35:05.22227+00	2026-12-25 13:35:05.379057+00	\N
18	7t4zkdcjukcsrk	1	local	russian	W:WKa1,Kc1:BKb8,Kd8	c1-d2	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:35:09.15467+00	2026-12-25 13:35:09.312086+00	\N
21	fjh4zfvmzcc9f7	1	computer	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:12.084694+00	2026-12-25 13:35:12.083117+00	\N
14	74gu4ebtq23my5	1	computer	russian	\N	g3-f4 b6-c5 f2-g3 f6-g5 c3-d4 g5-h4 d4:b6 h4:f2:d4	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:07.54155+00	2026-12-25 13:35:07.641704+00	\N
15	knyzvfxjrrpuab	1	computer	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	h6-g5 c1-b2 b8-a7	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:07.681374+00	2026-12-25 13:35:07.708727+00	\N
12	2mguq8r3wt4a88	1	computer	russian	\N	c3-d4 d6-c5 d4-e5 f6:d4 g3-f4 g7-f6 a3-b4	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:35:07.364877+00	2026-12-25 13:35:07.730359+00	\N
13	y6dzv5fcvmyte3	1	computer	russian	W:WKa1,Kc1:BKb8,Kd8	c1-d2 b8-a7	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:35:07.495387+00	2026-12-25 13:35:07.939993+00	\N
22	qhpyv8sktmgx89	1	computer	russian	\N	c3-d4 b6-c5	2	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:12.612573+00	2026-12-25 13:35:12.71481+00	\N
19	2dxc66qgtvxgt8	1	local	russian	\N	a3-b4 d6-c5 b4:d6 e7:c5	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:09.184061+00	2026-12-25 13:35:09.235967+00	\N
20	k7jqugh65k987n	1	local	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	h6-g5	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:09.280043+00	2026-12-25 13:35:09.278506+00	\N
23	5w5erdz26qzx22	1	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:35:13.233106+00	2026-12-25 13:35:13.233106+00	\N
24	ygdsb44sbf6ru2	1	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:35:13.233106+00	2026-12-25 13:35:13.233106+00	\N
25	z6s8h6428gxkjz	1	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:35:13.233106+00	2026-12-25 13:35:13.233106+00	\N
27	p2rn75sk2cuqhq	1	analysis	russian	\N	e3-f4 b6-a5 f2-e3	3			\N	\N	\N	\N	\N	[Event "Разбор"]\n[GameType "25"]\n\n1. e3-f4 {Чистовик} b6-a5 (1... f6-e5 {Острее}) 2. f2-e3 *\n	f9361dcfbe8495cbfd01c6792912a90d	2026-12-25 13:35:13.876532+00	2026-12-25 13:35:13.893071+00	\N
29	b9hbdrvjuzkpyu	2	computer	brazilian	\N	e3-d4 b6-a5 g3-f4 c7-b6	4			white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:14.316297+00	2026-12-25 13:35:14.347877+00	\N
26	yvd5qy4q5akkdn	1	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:35:13.233106+00	2026-12-25 13:35:13.233106+00	\N
28	asjgyjkw59gpyy	1	computer	international	\N	35-30 20-25 31-26 14-20	4	Ученица		white	novice	black	resignation	2026-12-25	\N	\N	2026-12-25 13:35:13.932169+00	2026-12-25 13:35:14.0027+00	2026-12-25 13:35:14.284089+00
30	w7u83fv2wj7q5n	2	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:35:14.604458+00	2026-12-25 13:35:14.604458+00	\N
31	8b8v7ajkaftphv	2	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:35:14.604458+00	2026-12-25 13:35:14.604458+00	\N
32	nh5w9tqsgyxm2v	2	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:35:14.604458+00	2026-12-25 13:35:14.604458+00	\N
33	ts7n4dgucm8x8w	2	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:35:14.604458+00	2026-12-25 13:35:14.604458+00	\N
36	8m9t6v6fnesqq7	1	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1		Ученица	black	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:14.713614+00	2026-12-25 13:35:14.712221+00	\N
37	8m9t6v6fnesqq7	2	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1		Ученица	white	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:14.7168+00	2026-12-25 13:35:14.712221+00	\N
41	4myntrxmq33zw9	1	friend	russian	\N	a3-b4 b6-a5 b4-c5	3		Ученица	black	\N	black	resignation	2026-12-25	\N	\N	2026-12-25 13:35:16.174666+00	2026-12-25 13:35:16.316673+00	\N
34	rzj4wdcwwrq9ud	1	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4 f2-e3	3	Ученица		white	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:35:14.647337+00	2026-12-25 13:35:14.688464+00	\N
35	rzj4wdcwwrq9ud	2	friend	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4 f2-e3	3	Ученица		black	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:35:14.65042+00	2026-12-25 13:35:14.688464+00	\N
39	3v3dpq3nwv4g5e	1	friend	international	\N	31-26 16-21	2		Ученица	black	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:35:15.442104+00	2026-12-25 13:35:15.50187+00	\N
38	3v3dpq3nwv4g5e	2	friend	international	\N	31-26 16-21	2		Ученица	white	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:35:15.431311+00	2026-12-25 13:35:15.50187+00	2026-12-25 13:35:16.024184+00
44	mu4dedmzzk424u	5	computer	international	\N	31-26 20-24	2			white	master	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:16.545653+00	2026-12-25 13:35:17.552326+00	\N
42	g7gvycz4jnp6as	1	friend	international	\N	31-26 16-21 32-27 21x32 37x28	5	Ученица		white	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:16.383128+00	2026-12-25 13:35:16.487116+00	\N
43	g7gvycz4jnp6as	2	friend	international	\N	31-26 16-21 32-27 21x32 37x28	5	Ученица		black	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:35:16.389728+00	2026-12-25 13:35:16.487116+00	\N
\.


--
-- Data for Name: library_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_entries (game_id, profile_id, deleted, source, variant, result, first_day, last_day, players, date, event, last_fen) FROM stdin;
15	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wb2,a1,Kg1:Bd8,a7,g5
9	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,14,15,16,17,19,20,22
10	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W31,32,33,K46:B18,19,21
39	1	f	friend	international	\N	2026-12-25	2026-12-25	ученица			W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21
19	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wc3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,g7,b6,f6,h6,c5
20	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wa1,c1,Kg1:Bb8,d8,g5
21	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
22	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,c5
23	1	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
24	1	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
25	1	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
26	1	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
27	1	f	analysis	russian	none	\N	\N			Разбор	B:Wf4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
34	1	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,e3,b2,d2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
1	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W:B4,5
35	2	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,e3,b2,d2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
28	1	t	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W26,30,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,15,16,17,18,19,20,25
2	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			B:W27,30,31,32,34,35,36,37,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,14,15,16,17,19,20
3	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:WK42,K46:BK2,K18
11	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:W:Bf8,h8,a7,c7,h6,h4,Ka1
4	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W25,28,31,33,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,13,14,15,16,17,18,22,24
5	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W32,33,K46:B17,19,31
36	1	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
29	2	f	computer	brazilian	\N	2026-12-25	2026-12-25				W:Wd4,f4,a3,c3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,e7,g7,b6,d6,f6,h6,a5
12	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wb4,f4,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,f6,h6,c5,d4
13	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKd2,Ka1:BKd8,Ka7
30	2	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
31	2	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
32	2	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
14	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wb6,f4,a3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,h6,d4
33	2	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
37	2	f	friend	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
6	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W:BK42
7	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W23,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24
8	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:WK41,K46:BK1,K2
38	2	t	friend	international	\N	2026-12-25	2026-12-25	ученица			W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21
16	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:W:BKh8,a7,c7,b4,e3
17	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:Wb4,f4,c3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6,e5
18	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:WKd2,Ka1:BKb8,Kd8
41	1	f	friend	russian	\N	2026-12-25	2026-12-25	ушедшии ученица			B:Wc5,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
42	1	f	friend	international	\N	2026-12-25	2026-12-25	ученица			B:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20
43	2	f	friend	international	\N	2026-12-25	2026-12-25	ученица			B:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20
44	5	f	computer	international	\N	2026-12-25	2026-12-25				W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24
\.


--
-- Data for Name: library_phases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_phases (owner_id, phase, game_id, positions) FROM stdin;
1	13	1	 5MuCbtVG G4A+OQlA owmGyNoN soL88o1t vqWJw/9F a4pD3DPB
1	12	1	 a4pD3DPB gN5a5y5H eQbeCww5 imOex3tb b9mVt3kM fn8Z1QwP F4esCurp
1	11	1	 F4esCurp h8lS4CrC 6CNfOBpJ 79T5AFr+ WsDlLkeb FypTep0v
1	10	1	 FypTep0v 7rcYmLaI FHhY8Y7P 0cd8JwWZ p0/Ixxtd gzR+HiFl 4E2VxpIe RnWz2mEF Upbt4aPa
1	9	1	 Upbt4aPa RNe0wDSg vcnZ5RnD 7PffVZAT OINYhiJN
1	8	1	 OINYhiJN te8CbfCQ rM5m/YWq EPj1SL57 kiRPUnV+ hQZ7R/xa hD9Ghw4w 8/ECfGVu fnVwT8gH hFlv3oZI
1	7	1	 hFlv3oZI E7sRGTbX 7S9BJdt0 TDROunEb 6H722RHs LhxoBaRH WybS4caB +yHQXrQN 8uJfXncl TyLuuEly 6xCeYLnz ZBH88MF7 phnGD8Uy 8z+ZbBmm 29v1u7rF
1	6	1	 29v1u7rF RVYFTl3s sraFx8zw hF/IsJPn txxk4uhb unkCquLh UVqlnUqX vYkpZohP ETgMCTXz diNoa7IK /zQjhMlX Q1LIcFux
1	5	1	 Q1LIcFux 2QLWvPcG LNL0z2gx Qjv1ruvz 1apM2Yxk zMPcfC9x JP4DJ47K IRc8YdhB d95whx3d 8N5ENxBM axcGt6FB ensfvbAp sj1QF4ps sl3OTZwX 211BiIkI oBc0B5Xf /FxYwVoT
1	4	1	 /FxYwVoT 4kwhY8wQ VF7Bg38T clVRy9e1
1	3	1	 clVRy9e1 zfemEGKS gnWDkNvw t6gMgWTG EY7agWMx dqYVJNZe E/bKFW4D AWWmn2Lx nJEeaRaY Fp15ackI U1GEX6h3
1	2	1	 U1GEX6h3 VKulPo8j 0xrOwTP3 4EEhlSga hlu6Hd0o 3kne4B6w FvWEO4yC 84cBRFQi s8GE6aiY mX7qbI8A 4Zgcpnhy QOWMUNLm slz4c7l1 50l3Wy35 SrYZc5g0 WXnqjY5N VEZeskCt uyRN39GX
1	1	1	 uyRN39GX N5bkzbfb DjBn9+0P HeqfTOdi EUl+PiT4 X56G+IyA 93DSLEj4 qPr7ldRN Sgnlkiyq dqfH0A7R FEG2ZufH wGf279K3 BWMHFtcj I9pphhf2 5pydTPUJ TwtcdbZD EaRWS18o
1	0	1	 EaRWS18o
1	13	2	 5MuCbtVG G4A+OQlA mJIyqq+0 ewlt2vQT SCVrgDaR 043AVC5R
1	12	2	 043AVC5R 6sR8LOXg M4K/aDZa
1	1	3	 m9koNy+k +JzeQ3ye P2kkCtas
1	13	4	 5MuCbtVG DM1/zqFw HTBDHmX9 Urb4RAQ+ jjFtMVO6 k0QKzXa3 70U8IHXG 8RzJ5mhK
1	12	4	 8RzJ5mhK r1vNOg0T
1	2	5	 UAoUwxFX cY4eTc1/ uwHKbK5T iQvc0aqZ
1	13	6	 5MuCbtVG G4A+OQlA KW4SgZkq t6+2/E1V ObQlvoXU g9hTv1Pw
1	12	6	 g9hTv1Pw Oy4kv5C2 dAkX6Ugk 9u4f6n3Z B8N4984A 7e7UV9c6 OLUPx7aK EeooP3dJ
1	11	6	 EeooP3dJ ovNnVdvg Yd4Ub0Ru LIKCP155
1	10	6	 LIKCP155 vL0YU/e3 u/wC94pw 2HgGhcJ9 OAR+PTjg W6Q9H3wG L/DgREQr Rqpi0J11 4ag5L965
1	9	6	 4ag5L965 ICjlJonU Mxw/XR1n Rq7Z4Ipa Dye7j+Fc V5eatExg eMsAsWlR EabYxnz3 /m5M2Msd 3QSxSR10 Z9gLOdqg
1	8	6	 Z9gLOdqg nHWLTpO5 +W2xGV3S 2OKk6RRQ YDw3S2Nf Ri36PYhw
1	7	6	 Ri36PYhw bDdzCLY9 ZtWfJIWF IfnieSgO u1CixHLJ f9a+R+/R wG87iMEP 9wes4FUS HAQ0tpEQ hc4qllJ6 wsdHioIj CgK5VKaj rA/Dblp2 l6WcO3dD
1	6	6	 l6WcO3dD K4uteiPT k3brZOaJ bsyQsdqm m6dNO7hL mQ0je4cI ja8+JPut R39a5oJT 7lRwLLFd Ka4DhGA4 GzdMzK01 bS/Dcxqw mEI/ktdG PK6IGs9t dyS7YMx3 dN3lUYah
1	5	6	 dN3lUYah TSNfdUa0 GwP32ysm sf1IiuCP k5+QUzdX o6fgQndr M7U26xhU
1	4	6	 M7U26xhU BZzDXH9y r93b+Hef zTwBfE1F epwWs21T y8EMf/Of I/6uyjng QgS0+Z2b zvUXu33p UHelm2BS H038lN54 pqi7NYMs IEHB/75g VEg1Vr2N
1	3	6	 VEg1Vr2N wVGc8rv2 aPD7xJvA A9Q5ZsEr N7RCIzV4 xypQZa5p 593qH7R2 LiobF0cO SgGC9vXT
1	2	6	 SgGC9vXT rXqHLevm AwQ5uKhO u7w9PpY9 0zPeAu43 D//UpRmu zpLDVlE0 +t4W4hTo WKAzeAcD ME9RR8JQ eqRwiew0 lvLtSbBi LJxE2yP7 ihX2D1jK
1	1	6	 ihX2D1jK NyC5VCjr gC+47WIV afyRagcF e1p1w4eH SOQ+EVg/ HimGtdej HOkI2JTU qpFZhoX8 3iKWkja/ EJ4xT7KW
1	0	6	 EJ4xT7KW cgXHVxaD MDFoIcFO
1	13	7	 5MuCbtVG 7B4aVexm Xw6AimWn 890UWGVs
1	1	8	 m9koNy+k IQ8p55OK
1	13	9	 5MuCbtVG G4A+OQlA z98UCYl5 oz2isv+M G0Z2YLAd
1	12	9	 G0Z2YLAd
1	2	10	 UAoUwxFX 14skrW/e
1	8	11	 mso9P7eq eUtjBYD9 ovkNKmKJ cyvjOPLP 0tRCk7He 9C8c7l0c eg5X0pNI nw5HlcWQ
1	7	11	 nw5HlcWQ WYNccL2e GWi0oeFL XDyiGBgZ u4Navd9r FhT/feF7
1	6	11	 FhT/feF7 9EutE8P+ tTHD9ybD THWiEsR8 V9Ld5/Va DdAL6GRX sRSe9pJ1 vhZeRqUI zbtqa6Tn
1	5	11	 zbtqa6Tn K6Tyo8pB G2rIthrU HY1+mgDB
1	4	11	 HY1+mgDB 0toE17f1 FFfaLZ2i qzKQRYN6
1	3	11	 qzKQRYN6 GIXtkj6s qNGUkbo8 xVtHiFvE 6mOlTsTP I8vkZ3kr xbFonIiA WHA9VYL8 sBn7UtwR 6ZOYm6gO BQspFHRn
1	2	11	 BQspFHRn AzNVQzhM Nx+RB82l
1	8	12	 mso9P7eq hmVgv2M9 x8BjAENT h39l4jHM Ev50Mwyu
1	7	12	 Ev50Mwyu YBXv2QXE FMIhO8Lu AiWbEBfu
1	1	13	 4YWK85P0 JEnoIyUo E+iKnFUP
1	8	14	 mso9P7eq MWRYpuZg fzcz9frz RRkhXlD1 6asSk5f6 5X81Fc79 Beyv4CqQ R5EwDqZ/
1	7	14	 R5EwDqZ/ fFOqXDDl
1	2	15	 irhsGrpS NyG/FqHk edyqghRL ljDwbK3l
1	8	16	 mso9P7eq MWRYpuZg aQaSMEyJ UEYAfgWG
1	7	16	 UEYAfgWG ruJOq+Rw +t08TgJO KQ74L6SX WbOsYqtR xyzYypkp KUeULVGK KDvbKF+u cRtRDzQB fBcq3FLU
1	2	16	 4+EpHLNe wJ3E88Zo hj0w4pkH 1+0355Nk +5TupVLq KIsZDbfS p+9TvJrK E3943LSG 5UwWgLya PTX4SyVX z7BTvxew qVadoTaS VTnPh1D8 xNBHz41/ GHg0SFQm OpVf7iSo R4MV/l2D
1	1	16	 R4MV/l2D
1	13	28	 5MuCbtVG DM1/zqFw EDN3wDIE 8LiMycoj g1iXv1vu
1	5	34	 RTKtxaPL owGT1X6g WILHQwbn 0afUo0aI
2	5	35	 RTKtxaPL owGT1X6g WILHQwbn 0afUo0aI
2	13	38	 5MuCbtVG 4891JbBk 8rZsjAAe
1	13	39	 5MuCbtVG 4891JbBk 8rZsjAAe
5	13	44	 5MuCbtVG 4891JbBk BD20qvbe
1	6	16	 fBcq3FLU 9C9u70ER vwGuxVZy wJW3IVRR yoENB1aa d4CkVPzN n1g+TI63 4QFXQuO6 62FHCCIk gh46TOk8 +1VS6xt+ VCtLGMNs
1	3	16	 D+VFgtgV 2bKbD+sZ VgGGD1g7 9Cl9cI7l ASYGsAWD Rx6n+bJU 3SdKKTJ8 1DIAxmhP 4+EpHLNe
1	8	17	 mso9P7eq C46T8zLD nxVqsrlU 2zkrhVbM
1	1	18	 4YWK85P0 JEnoIyUo
1	8	19	 mso9P7eq CN8exKCx /F1SS1X2 JvtmCQrh
1	2	20	 irhsGrpS NyG/FqHk
1	5	21	 RTKtxaPL owGT1X6g
1	8	22	 mso9P7eq hmVgv2M9 ib+zWeTj
1	8	27	 mso9P7eq C46T8zLD obXOinwE rsyrN148
2	8	29	 mso9P7eq dPoEld3x rJsshQep Oyamf/1w OUxjScxY
2	8	30	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
2	13	31	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
2	12	31	 Qo8ymdPj EGZY0+En BHzZ6U/A
2	13	32	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
2	12	32	 5oYbDOAI
2	5	33	 RTKtxaPL owGT1X6g WILHQwbn
1	5	36	 RTKtxaPL owGT1X6g
2	5	37	 RTKtxaPL owGT1X6g
1	8	41	 mso9P7eq CN8exKCx Abumxix3 yiNby8NI
1	5	16	 VCtLGMNs B28+tUyE e7Mnsw8C di4oWA62
1	4	16	 di4oWA62 w3G8ukMa pem5IU+F LkOz85P/ LfSf1/4F N2blff83 ZXSoZ81Y CgwjFdqd D+VFgtgV
1	13	42	 5MuCbtVG 4891JbBk 8rZsjAAe nrrEANr2 K3s6kKQ2 mfgvyFt8
1	12	42	 mfgvyFt8
2	13	43	 5MuCbtVG 4891JbBk 8rZsjAAe nrrEANr2 K3s6kKQ2 mfgvyFt8
2	12	43	 mfgvyFt8
1	7	19	 JvtmCQrh s50rK6UH
1	8	23	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
1	13	24	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
1	12	24	 Qo8ymdPj EGZY0+En BHzZ6U/A
1	13	25	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
1	12	25	 5oYbDOAI
1	5	26	 RTKtxaPL owGT1X6g WILHQwbn
\.


--
-- Data for Name: mistakes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mistakes (profile_id, puzzle_id, variant, fen, solution, themes, played, game, due_at, state, stability, difficulty, reviewed_at) FROM stdin;
1	kua2mh54	international	W:W25,32,33,38,42:B3,14,16,22,23	33-28 22x33 38x29x18	two-for-one	\N	\N	2026-12-25 13:45:06.668971+00	1	0.212	6.4133	2026-12-25 13:35:06.668971+00
1	azsg73kv	international	W:WK1,K28,48:B31,K34,40	28-23 34x7 1x12x45	two-for-one	\N	\N	2026-12-25 13:45:06.690228+00	1	0.212	6.4133	2026-12-25 13:35:06.690228+00
1	qgj77gco	russian	W:Wd4,c3,b2,c1:Bb6,h6,f4,a3	d4-c5 b6:d4 c3:e5:g3	two-for-one	\N	\N	2026-12-25 13:45:12.040414+00	1	0.212	6.4133	2026-12-25 13:35:12.040414+00
1	36vqpkg5	russian	W:Wf4,h4,a3,e3,b2,d2,h2,a1,c1,e1:Bb8,f8,h8,a7,c7,e7,g7,d6,h6,c5	e3-d4 c5:e3:g5 h4:f6:d8:a5	shot breakthrough	\N	\N	2026-12-25 13:45:12.06052+00	1	0.212	6.4133	2026-12-25 13:35:12.06052+00
1	bot2wnlkbc4q	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	c3-d4 c5:e3 d2:f4:h6	two-for-one	e1-f2	fjh4zfvmzcc9f7	2026-12-25 13:35:12.528919+00	1	\N	\N	\N
\.


--
-- Data for Name: player_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.player_ratings (profile_id, variant, value, deviation, volatility, rated_at) FROM stdin;
1	international	776.1206666313705	188.13230251119248	0.060004644260332765	2026-12-25 13:35:06.690228+00
1	russian	737.8910468838137	192.50870700644427	0.06000516463598202	2026-12-25 13:35:12.06052+00
\.


--
-- Data for Name: plays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.plays (id, profile_id, guest_id, version, state, over, due_at, updated_at) FROM stdin;
an6s3jrzrqfvjs	1	\N	9	{"format":1,"id":"an6s3jrzrqfvjs","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["35-30","17-22","32-28","12-17","30-24","19x30","34x25","20-24"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:02.567395+00
fuyt3bf2q8en7d	1	\N	4	{"format":1,"id":"fuyt3bf2q8en7d","version":4,"opponent":"computer","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["18-22","31-27","22x31"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:02.635504+00
6cfg9y8cnep7fw	1	\N	9	{"format":1,"id":"6cfg9y8cnep7fw","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","19-24","33-28","18-23","28x19x30","13-19","38-32"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:02.660274+00
g7gvycz4jnp6as	1	2	8	{"format":1,"id":"g7gvycz4jnp6as","version":8,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":2,"name":null}},"moves":["31-26","16-21","32-27","21x32","37x28"],"outcome":null,"offer":{"kind":"draw","by":"white"},"declined":null,"rematch_id":null,"clock":{"initial":1800,"increment":120,"banked":{"white":2039951,"black":1919977},"running":["black","2026-12-25T13:35:16.487116Z"]},"coach":null}	f	2026-12-25 14:07:16.464116+00	2026-12-25 13:35:16.50329+00
mu4dedmzzk424u	5	\N	4	{"format":1,"id":"mu4dedmzzk424u","version":4,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"master","seats":{"white":{"profile_id":5,"name":null}},"moves":["31-26","20-24","26-21"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	2026-12-25 13:35:24.434945+00	2026-12-25 13:35:19.434945+00
xvqtedpjh2n8rj	1	\N	125	{"format":1,"id":"xvqtedpjh2n8rj","version":125,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","17-21","31-26","21x32","38x27","11-17","27-21","16x27","37-31","20-25","31x22x11","7x16","41-37","16-21","26x17","12x21","34-30","25x34","39x30","21-27","40-34","2-7","30-24","19x30x39x28","43-39","27-32","44-40","32x41","46x37","14-20","49-44","7-11","42-38","11-17","38-32","17-21","32x23x12","8x17","48-42","20-24","36-31","1-7","39-34","13-18","31-26","9-14","34-29","24x33","35-30","33-38","42x33","18-23","40-34","3-9","47-41","21-27","33-28","23x32","37x28","7-12","26-21","17x26","44-40","9-13","30-25","6-11","41-37","12-17","40-35","4-9","45-40","13-19","34-29","19-24","29x20","15x24","35-30","24x35x44","50x39","26-31","37x26","17-22","28x17x6","10-15","6-1","27-32","1-34","32-37","34-30","9-13","30x8","37-41","8-12","41-47","12-34","47-41","26-21","14-20","25x14","41x10","34-45","10-14","45-1","14-41","1-45","41-47","45-29","47x24","21-17","24-29","39-33","29x47","17-12","47-42","12-8","42-47","8-3","47-36","3-8","36-9","8-19","9-14","19x10","15x4"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:02.244464+00
rpat3xba2sze74	1	\N	2	{"format":1,"id":"rpat3xba2sze74","version":2,"opponent":"local","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["17-21"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:05.333509+00
74gu4ebtq23my5	1	\N	9	{"format":1,"id":"74gu4ebtq23my5","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["g3-f4","b6-c5","f2-g3","f6-g5","c3-d4","g5-h4","d4:b6","h4:f2:d4"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:07.641704+00
fjh4zfvmzcc9f7	1	\N	3	{"format":1,"id":"fjh4zfvmzcc9f7","version":3,"opponent":"computer","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"blunder"},"verdict":{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}},"number":1,"stage":"paused","shown":false}}	f	\N	2026-12-25 13:35:12.524407+00
3v3dpq3nwv4g5e	2	1	6	{"format":1,"id":"3v3dpq3nwv4g5e","version":6,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":2,"name":null},"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-26","16-21"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:15.50187+00
knyzvfxjrrpuab	1	\N	4	{"format":1,"id":"knyzvfxjrrpuab","version":4,"opponent":"computer","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["h6-g5","c1-b2","b8-a7"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:07.708727+00
zsgc9bwp7c83kt	1	\N	59	{"format":1,"id":"zsgc9bwp7c83kt","version":59,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["g3-f4","d6-e5","f4:d6","e7:c5","a3-b4","c5:a3","f2-g3","f6-g5","g3-f4","d8-e7","c3-b4","a3:c5","h2-g3","e7-f6","d2-c3","f6-e5","f4:d6:b4","g7-f6","e1-f2","f8-g7","g3-h4","g5-f4","e3:g5:e7","h6-g5","h4:f6","g7:e5","e7-f8","e5-f4","f8-e7","h8-g7","e7-d6","c7:e5","c3-d4","e5:c3:a5","f2-e3","f4:d2","c1:e3","g7-h6","b2-a3","h6-g5","a3-b4","a5:c3","e3-f4","g5:e3","a1-b2","c3:a1","g1-h2","b8-c7","h2-g3","b6-a5","g3-h4","a1-h8","h4-g5","h8-e5","g5-h6","a5-b4","h6-g7","e5:h8"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:09.032602+00
2dxc66qgtvxgt8	1	\N	5	{"format":1,"id":"2dxc66qgtvxgt8","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","d6-c5","b4:d6","e7:c5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:09.235967+00
k7jqugh65k987n	1	\N	2	{"format":1,"id":"k7jqugh65k987n","version":2,"opponent":"local","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["h6-g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:09.278506+00
gtfv5mccjyfaz9	1	\N	5	{"format":1,"id":"gtfv5mccjyfaz9","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["e3-f4","f6-e5","a3-b4"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:09.305689+00
7t4zkdcjukcsrk	1	\N	3	{"format":1,"id":"7t4zkdcjukcsrk","version":3,"opponent":"local","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["c1-d2"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:09.312086+00
b9hbdrvjuzkpyu	2	\N	5	{"format":1,"id":"b9hbdrvjuzkpyu","version":5,"opponent":"computer","variant":"brazilian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":2,"name":null}},"moves":["e3-d4","b6-a5","g3-f4","c7-b6"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:14.347877+00
wydwrdqczpq69k	1	\N	1	{"format":1,"id":"wydwrdqczpq69k","version":1,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:02.588945+00
rj6y7snsfgs72h	1	\N	4	{"format":1,"id":"rj6y7snsfgs72h","version":4,"opponent":"computer","variant":"international","fen":"W:WK46,K47:BK1,K2","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["47-42","1-18"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:02.870482+00
vd9pt2mxtgxxtg	1	\N	119	{"format":1,"id":"vd9pt2mxtgxxtg","version":119,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","20-25","34-30","25x34","40x29","14-20","37-32","9-14","31-26","20-24","29x20x9","3x14","27-22","17x28x37","41x32","14-20","42-37","19-24","33-28","18-22","28x17","12x21","26x17","11x22","46-41","16-21","45-40","22-27","32-28","13-18","48-42","27-31","36x27x16","18-23","28x19x30","10-14","16-11","7x16","38-33","16-21","41-36","4-10","40-34","20-24","30x19","14x23","37-31","10-14","31-26","15-20","26x17","20-24","42-38","1-7","50-45","7-12","47-41","12x21","44-40","23-28","33x22","5-10","39-33","10-15","22-17","21x12","33-29","24x33x42","49-44","2-7","41-37","42x31","36x27","7-11","34-29","14-19","35-30","11-16","29-23","19x28","40-34","12-17","34-29","16-21","27x16","17-22","44-39","15-20","29-23","28x19","30-25","22-27","25x14x23","27-31","45-40","8-12","39-34","6-11","16x7x18","31-36","43-38","36-41","34-29","41-46","40-34","46x14","18-12","14-20","12-8","20x33x47","34-30","47-15","8-3","15-47","3-20","47x15","30-24","15x42"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:05.128346+00
8m87js2ea2397e	1	\N	5	{"format":1,"id":"8m87js2ea2397e","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","18-22","27x18","13x22"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:05.296351+00
uzb2fu9qssx2qz	1	\N	5	{"format":1,"id":"uzb2fu9qssx2qz","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["33-29","19-24","29-23"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:05.370552+00
nz5sjhhykekpst	1	\N	3	{"format":1,"id":"nz5sjhhykekpst","version":3,"opponent":"local","variant":"international","fen":"W:WK46,K47:BK1,K2","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["47-41"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:05.379057+00
d7edjydxzh8qgy	1	\N	39	{"format":1,"id":"d7edjydxzh8qgy","version":39,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["g3-h4","d6-e5","a3-b4","c7-d6","e3-d4","b6-c5","d4:b6","a7:c5:a3","f2-g3","b8-a7","c3-b4","a3:c5","e1-f2","c5-b4","d2-c3","b4:d2","c1:e3","d6-c5","e3-d4","c5:e3","f2:d4","e5:c3","b2:d4","f6-g5","h4:f6","g7:e5:c3","g1-f2","e7-f6","g3-h4","d8-c7","a1-b2","c3:a1","h4-g5","f6:h4","f2-g3","h4:f2","h2-g3","f2:h4"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:07.322009+00
2mguq8r3wt4a88	1	\N	9	{"format":1,"id":"2mguq8r3wt4a88","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","d6-c5","d4-e5","f6:d4","g3-f4","g7-f6","a3-b4"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:07.730359+00
8d3zdkyc8gs5z6	1	\N	1	{"format":1,"id":"8d3zdkyc8gs5z6","version":1,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:09.25534+00
asjgyjkw59gpyy	1	\N	6	{"format":1,"id":"asjgyjkw59gpyy","version":6,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["35-30","20-25","31-26","14-20"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:14.0027+00
8m9t6v6fnesqq7	1	2	2	{"format":1,"id":"8m9t6v6fnesqq7","version":2,"opponent":"friend","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":null,"seats":{"black":{"profile_id":1,"name":"Ученица"},"white":{"profile_id":2,"name":null}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:14.712221+00
rzj4wdcwwrq9ud	1	2	8	{"format":1,"id":"rzj4wdcwwrq9ud","version":8,"opponent":"friend","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":2,"name":null}},"moves":["e1-f2","g5-h4","f2-e3"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":"8m9t6v6fnesqq7","clock":null,"coach":null}	t	\N	2026-12-25 13:35:14.703294+00
8f96v5jxef4rsd	1	\N	1	{"format":1,"id":"8f96v5jxef4rsd","version":1,"opponent":"friend","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:16.336637+00
3gun6b8yre3br4	1	\N	1	{"format":1,"id":"3gun6b8yre3br4","version":1,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:05.309072+00
vgkj4xycggmghq	1	\N	1	{"format":1,"id":"vgkj4xycggmghq","version":1,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:35:07.661657+00
y6dzv5fcvmyte3	1	\N	4	{"format":1,"id":"y6dzv5fcvmyte3","version":4,"opponent":"computer","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c1-d2","b8-a7"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:07.939993+00
qhpyv8sktmgx89	1	\N	4	{"format":1,"id":"qhpyv8sktmgx89","version":4,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","b6-c5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"best"},"verdict":{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}},"number":1,"stage":"idle","shown":false}}	f	\N	2026-12-25 13:35:12.71481+00
4myntrxmq33zw9	1	\N	6	{"format":1,"id":"4myntrxmq33zw9","version":6,"opponent":"friend","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":null,"name":null},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","b6-a5","b4-c5"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:35:16.316673+00
\.


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.profiles (id, name, local, created_at) FROM stdin;
1	Ученица	f	2026-12-25 13:34:59.962406+00
2	\N	f	2026-12-25 13:35:00.047598+00
3	\N	f	2026-12-25 13:35:00.053454+00
5	\N	f	2026-12-25 13:35:16.512922+00
\.


--
-- Data for Name: puzzle_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_ratings (variant, puzzle_id, value, deviation, volatility) FROM stdin;
\.


--
-- Data for Name: puzzle_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_results (profile_id, variant, puzzle_id, solved, finished, themes, rating, created_at) FROM stdin;
1	international	43trnxpb	t	t	two-for-one	994	2026-12-25 13:35:06.623737+00
1	international	63twuvga	t	t	shot free-move breakthrough	1102	2026-12-25 13:35:06.653751+00
1	international	kua2mh54	f	f	two-for-one	887	2026-12-25 13:35:06.668971+00
1	international	azsg73kv	f	f	two-for-one	776	2026-12-25 13:35:06.690228+00
1	russian	w6rlymlc	t	t	two-for-one	977	2026-12-25 13:35:11.99196+00
1	russian	pjo5lenw	t	t	shot	1086	2026-12-25 13:35:12.024627+00
1	russian	qgj77gco	f	f	two-for-one	854	2026-12-25 13:35:12.040414+00
1	russian	36vqpkg5	f	f	shot breakthrough	738	2026-12-25 13:35:12.06052+00
\.


--
-- Data for Name: rates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rates (key, full_at) FROM stdin;
638c1f7b7e0d036e409793630cc758dfe0c59722ddd789629ab0f738ac8e9950	1798206257.6102612
e1bb390cfa42365313c2196c7d16ed10bb77e3d104477645991b0798b7ad7ab2	1798205717.8703485
80a3743bd8c6b355732548762f63988fa653aaeffcdc5e1335055c539431adca	1798206576.7598622
b3587c1c7ebbc23d0517f4f6afca4e23100dc6589d6ee2d7ca5497e8c2de296e	1798205715.995499
875ef5661da43aa8b22a8a8c9b7eafe62e59d7ddcc7314879235900d41ab79d1	1798205718.853574
e6c07f2b112a4e6654d48f73b2ab5bb94b386f24863a2d48069f1ef9f7ee90ab	1798205726.0382073
f5f8cff06bf9e60f6ad961c6c443362c3081f1738abf6b5d7f2074c2cc4402ab	1798205776.2448986
36a513de1bf4e8b8403db7ce9fd6b9c3fb10f4d1981f28eb341e889e234b1f32	1798205734.2508838
a712a6d5422303a08a7ed29af08ad592417af1b33b131b1f79dab3368ca73db0	1798205789.9522653
fdb652e496ee9985b8addec6f269351d65939fb19dd560e6d112b8f45986cec0	1798205772.2693326
\.


--
-- Data for Name: reviewed_moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reviewed_moves (game_id, number, verdict) FROM stdin;
2	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4859,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"32-27","best":"32-27","refutation":[],"better":["32-27","18-23","34-29","23x34"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	2	{"version":1,"variant":"international","fen":"B:W27,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5141,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-24","best":"18-23","refutation":[],"better":["18-23","34-30","12-18","30-25"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 18-23.","ru":"Сильнее 18-23."}}
2	3	{"version":1,"variant":"international","fen":"W:W27,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"33-28","best":"33-28","refutation":[],"better":["33-28","17-21","37-32","14-19"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	4	{"version":1,"variant":"international","fen":"B:W27,28,31,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24","grade":"blunder","chances_before":0.5,"chances_after":0.0726,"punished":true,"shot":null,"clear":false,"decided":false,"move":"18-23","best":"17-21","refutation":["28x19x30"],"better":["17-21","37-32","14-19","39-33"],"themes":["hanging"],"text":{"en":"Hanging piece: White takes two men with 28x19x30.","ru":"Шашка под боем: белые бьют 28x19x30 и забирают две шашки."},"advice":{"en":"Better is 17-21.","ru":"Сильнее 17-21."}}
2	5	{"version":1,"variant":"international","fen":"W:W27,28,31,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,20,23,24","grade":"forced","chances_before":0.9274,"chances_after":0.9274,"punished":false,"shot":null,"clear":false,"decided":false,"move":"28x19x30","best":"28x19x30","refutation":[],"better":["28x19x30","20-25","39-33","12-18"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
2	6	{"version":1,"variant":"international","fen":"B:W27,30,31,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,20","grade":"good","chances_before":0.0739,"chances_after":0.0528,"punished":false,"shot":null,"clear":false,"decided":false,"move":"13-19","best":"20-25","refutation":[],"better":["20-25","39-33","12-18","44-39"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
2	7	{"version":1,"variant":"international","fen":"W:W27,30,31,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,14,15,16,17,19,20","grade":"good","chances_before":0.9517,"chances_after":0.9261,"punished":false,"shot":null,"clear":false,"decided":false,"move":"38-32","best":"27-22","refutation":[],"better":["27-22","17x28","30-24","20x29"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 27-22.","ru":"Сильнее 27-22."}}
6	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4859,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"32-27","best":"32-27","refutation":[],"better":["32-27","18-23","34-29","23x34"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	2	{"version":1,"variant":"international","fen":"B:W27,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.5047,"chances_after":0.5047,"punished":false,"shot":null,"clear":false,"decided":false,"move":"20-25","best":"20-25","refutation":[],"better":["20-25","37-32","19-23","41-37"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	3	{"version":1,"variant":"international","fen":"W:W27,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25","grade":"good","chances_before":0.5,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"34-30","best":"37-32","refutation":[],"better":["37-32","15-20","41-37","10-15"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 37-32.","ru":"Сильнее 37-32."}}
6	4	{"version":1,"variant":"international","fen":"B:W27,30,31,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25","grade":"forced","chances_before":0.5189,"chances_after":0.5189,"punished":false,"shot":null,"clear":false,"decided":false,"move":"25x34","best":"25x34","refutation":[],"better":["25x34","39x30","18-23","44-39"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
6	5	{"version":1,"variant":"international","fen":"W:W27,31,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,34","grade":"best","chances_before":0.4859,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"40x29","best":"40x29","refutation":[],"better":["40x29","14-20","37-32","10-14"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	6	{"version":1,"variant":"international","fen":"B:W27,29,31,33,35,36,37,38,39,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19","grade":"best","chances_before":0.5236,"chances_after":0.5236,"punished":false,"shot":null,"clear":false,"decided":false,"move":"14-20","best":"14-20","refutation":[],"better":["14-20","44-40","10-14","37-32"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	7	{"version":1,"variant":"international","fen":"W:W27,29,31,33,35,36,37,38,39,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,15,16,17,18,19,20","grade":"best","chances_before":0.4764,"chances_after":0.4764,"punished":false,"shot":null,"clear":false,"decided":false,"move":"37-32","best":"37-32","refutation":[],"better":["37-32","10-14","44-40","20-25"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	8	{"version":1,"variant":"international","fen":"B:W27,29,31,32,33,35,36,38,39,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,15,16,17,18,19,20","grade":"good","chances_before":0.5236,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"9-14","best":"10-14","refutation":[],"better":["10-14","41-37","17-22","44-40"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 10-14.","ru":"Сильнее 10-14."}}
6	9	{"version":1,"variant":"international","fen":"W:W27,29,31,32,33,35,36,38,39,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-26","best":"31-26","refutation":[],"better":["31-26","20-25","41-37","4-9"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	10	{"version":1,"variant":"international","fen":"B:W26,27,29,32,33,35,36,38,39,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,10,11,12,13,14,15,16,17,18,19,20","grade":"blunder","chances_before":0.5047,"chances_after":0.1475,"punished":true,"shot":null,"clear":false,"decided":false,"move":"20-24","best":"20-25","refutation":["29x20x9","3x14"],"better":["20-25","41-37","14-20","27-22","17x28","32x23x14","10x19"],"themes":["hanging"],"text":{"en":"Hanging piece: White takes two men with 29x20x9; you take one back.","ru":"Шашка под боем: белые бьют 29x20x9 и забирают две шашки; в ответ вы забираете одну."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
12	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	2	{"version":1,"variant":"russian","fen":"B:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5,"chances_after":0.4616,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d6-c5","best":"b6-a5","refutation":[],"better":["b6-a5","d4-c5","d6:b4","a3:c5"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is b6-a5.","ru":"Сильнее b6-a5."}}
12	3	{"version":1,"variant":"russian","fen":"W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,c5","grade":"blunder","chances_before":0.5256,"chances_after":0.2216,"punished":true,"shot":null,"clear":false,"decided":false,"move":"d4-e5","best":"b2-c3","refutation":["f6:d4","g3-f4","b6-a5","f4-g5","h6:f4","e3:g5"],"better":["b2-c3","f6-g5","c3-b4","b6-a5","d4:b6","a5:c3","d2:b4","c7:a5:c3"],"themes":[],"text":{"en":"Black starts with f6:d4 and in 3 moves wins one man.","ru":"Чёрные начинают с f6:d4 и за 3 хода выигрывают одну шашку."},"advice":{"en":"Better is b2-c3.","ru":"Сильнее b2-c3."}}
12	4	{"version":1,"variant":"russian","fen":"B:We5,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,c5","grade":"forced","chances_before":0.7784,"chances_after":0.7784,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f6:d4","best":"f6:d4","refutation":[],"better":["f6:d4","g3-f4","b6-a5","f4-g5"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
12	5	{"version":1,"variant":"russian","fen":"W:Wa3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,h6,c5,d4","grade":"best","chances_before":0.2129,"chances_after":0.2129,"punished":false,"shot":null,"clear":false,"decided":false,"move":"g3-f4","best":"g3-f4","refutation":[],"better":["g3-f4","b6-a5","f4-g5","h6:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	6	{"version":1,"variant":"russian","fen":"B:Wf4,a3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,h6,c5,d4","grade":"blunder","chances_before":0.774,"chances_after":0.5256,"punished":true,"shot":null,"clear":false,"decided":false,"move":"g7-f6","best":"b6-a5","refutation":["f4-e5","d4-c3","e5:g7","h8:f6","d2:b4:d6","e7:c5"],"better":["b6-a5","f4-g5","h6:f4","e3:g5"],"themes":["stepping-between","fork"],"text":{"en":"Stepping between: White plays f4-e5, attacking f6 and d4 at once, and wins back one man.","ru":"Любки: белые ходом f4-e5 нападают сразу на f6 и d4 и отыгрывают одну шашку."},"advice":{"en":"Better is b6-a5.","ru":"Сильнее b6-a5."}}
12	7	{"version":1,"variant":"russian","fen":"W:Wf4,a3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,f6,h6,c5,d4","grade":"blunder","chances_before":0.5,"chances_after":0.039,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"a3-b4","best":"f4-e5","refutation":["c5:a3","e3:c5","b6:d4"],"better":["f4-e5","d4-c3","e5:g7","h8:f6","d2:b4:d6","e7:c5"],"themes":["stepping-between","fork"],"text":{"en":"You missed the chance to win back one man. The idea: stepping between.","ru":"Вы упустили возможность отыграть одну шашку. Идея: любки."},"advice":{"en":"Better is f4-e5. Stepping between: you play f4-e5, attacking f6 and d4 at once, and win back one man.","ru":"Сильнее f4-e5. Любки: вы ходом f4-e5 нападаете сразу на f6 и d4 и отыгрываете одну шашку."}}
16	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5128,"chances_after":0.4744,"punished":false,"shot":null,"clear":false,"decided":false,"move":"g3-f4","best":"c3-d4","refutation":[],"better":["c3-d4","f6-g5","d4-c5","d6:b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
26	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
26	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5,"chances_after":0.467,"punished":false,"shot":null,"clear":false,"decided":false,"move":"35-30","best":"33-28","refutation":[],"better":["33-28","17-22","28x17","12x21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 33-28.","ru":"Сильнее 33-28."}}
28	2	{"version":1,"variant":"international","fen":"B:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.5424,"chances_after":0.5424,"punished":false,"shot":null,"clear":false,"decided":false,"move":"20-25","best":"20-25","refutation":[],"better":["20-25","40-35","15-20","45-40"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	3	{"version":1,"variant":"international","fen":"W:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25","grade":"good","chances_before":0.467,"chances_after":0.439,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-26","best":"40-35","refutation":[],"better":["40-35","15-20","45-40","20-24"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 40-35.","ru":"Сильнее 40-35."}}
28	4	{"version":1,"variant":"international","fen":"B:W26,30,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25","grade":"best","chances_before":0.5564,"chances_after":0.5564,"punished":false,"shot":null,"clear":false,"decided":false,"move":"14-20","best":"14-20","refutation":[],"better":["14-20","40-35","10-14","45-40"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
34	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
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
074122eff13e231454dc4cae33a4ab1da8c7d21781141da8d21a2df131d856b3	1	2026-12-25 13:35:00.041513+00
3739652a1d0247803f1d42959a668110249e10b761ffa737f57299746bc9eb18	2	2026-12-25 13:35:00.048069+00
d3facac3466816b41e66fefe0ea537915c23a0b405040fe8227a8bc80377ae2d	3	2026-12-25 13:35:00.054033+00
68861ed68726230db241591a89fa97f41d63ab6dda3d4d1f4f6af2c81c0b8c7a	5	2026-12-25 13:35:16.513466+00
\.


--
-- Data for Name: solved_exercises; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.solved_exercises (profile_id, variant, step, exercise, solved_at) FROM stdin;
1	international	board	9157ffd4	2026-12-25 13:35:06.564479+00
1	international	board	c19adc3b	2026-12-25 13:35:06.569991+00
1	international	board	c05f49e8	2026-12-25 13:35:06.574619+00
1	international	two-for-one	e26dc650	2026-12-25 13:35:06.593018+00
1	russian	board	608d2277	2026-12-25 13:35:11.884483+00
1	russian	board	fd9ee042	2026-12-25 13:35:11.894649+00
1	russian	board	9269d812	2026-12-25 13:35:11.90646+00
1	russian	two-for-one	a3b0966f	2026-12-25 13:35:11.934919+00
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


